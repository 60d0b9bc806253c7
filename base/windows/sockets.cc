#include "base/socket_api.h"

// After the header of sockets.
#include <iphlpapi.h>

namespace vierer::base::socket_api {

Descriptor NewListener(int family) {
  WSADATA library = {};
  WSAStartup(MAKEWORD(2, 2), &library);
  Descriptor listener(
      WSASocketW(family, SOCK_STREAM, 0, nullptr, 0,
                 WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT));
  if (!listener.IsOpen()) return listener;
  // The default is right: SO_REUSEADDR would let two programs share the port,
  // and SO_EXCLUSIVEADDRUSE would hold up a restart.
  constexpr int kTcpMaxRetransmissionTime = 5;  // MinGW lacks TCP_MAXRT.
  SetOption(listener, IPPROTO_TCP, kTcpMaxRetransmissionTime, kTimeoutSeconds);
  return listener;
}

Descriptor AcceptConnection(int listener) {
  return Descriptor(accept(listener, nullptr, nullptr));
}

bool MeansPortIsTaken(std::error_code error) {
  return error.value() == WSAEADDRINUSE ||
         error == std::errc::permission_denied;
}

std::vector<in_addr> NetworkAddresses() {
  std::vector<IP_ADAPTER_ADDRESSES> buffer(
      1000);  // Holds the lists' parts too.
  ULONG bytes = buffer.size() * sizeof buffer[0];
  std::vector<in_addr> addresses;
  if (GetAdaptersAddresses(AF_INET, GAA_FLAG_SKIP_DNS_SERVER, nullptr,
                           buffer.data(), &bytes) != ERROR_SUCCESS) {
    return addresses;
  }
  for (const auto* adapter = buffer.data(); adapter != nullptr;
       adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp ||
        adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
      continue;
    for (const auto* each = adapter->FirstUnicastAddress; each != nullptr;
         each = each->Next) {
      addresses.push_back(
          reinterpret_cast<const sockaddr_in*>(each->Address.lpSockaddr)
              ->sin_addr);
    }
  }
  return addresses;
}

}  // namespace vierer::base::socket_api
