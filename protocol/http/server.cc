#include "protocol/http/server.h"

#include <httplib.h>

#include <chrono>
#include <cstddef>
#include <memory>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/sockets.h"
#include "protocol/http/address.h"
#include "protocol/http/bounded_server.h"
#include "protocol/http/link.h"
#include "protocol/http/site.h"
#include "protocol/server/input.h"

namespace vierer::protocol::http {
namespace {

using httplib::Request;
using httplib::Response;

constexpr int kDefaultPort = 4004;
constexpr size_t kMaxBodyBytes = kLongestLine;

// Always returns true, for use in a return statement.
bool Refuse(Response& response, int status, absl::string_view why) {
  response.status = status;
  response.set_content(absl::StrCat(why, "\n"), "text/plain; charset=utf-8");
  return true;
}

// Runs before any body is read. True if it has refused the request.
bool RefuseIfNotAllowed(const Address& address, const Request& request,
                        Response& response) {
  const std::string host = request.get_header_value("Host");
  if (request.get_header_value_count("Host") != 1 || !address.IsOwn(host)) {
    return Refuse(response, 403, "Use the address that vierer serve printed.");
  }
  if (request.has_header("Origin") &&
      request.get_header_value("Origin") != "http://" + host) {
    return Refuse(response, 403, "Other sites may not use this server.");
  }
  if (!address.Within(request.path)) {
    return Refuse(response, 403,
                  "Use the whole address that vierer serve printed; its token "
                  "changes with each start.");
  }
  if (request.method == "GET" || request.method == "HEAD") return false;
  if (request.method != "POST") {
    return Refuse(response, 405, "Use GET or POST.");
  }
  // The library's limit holds only for a plain body of a known length.
  if (!request.has_header("Content-Length") ||
      request.has_header("Transfer-Encoding") ||
      request.has_header("Content-Encoding")) {
    return Refuse(response, 411, "Send a plain body with a Content-Length.");
  }
  return false;
}

// Neither is needed here. Early versions of cpp-httplib throw on some ranges,
// and compress slowly. The cast is safe, since the request object is not const.
void IgnoreRangesAndCompression(const Request& request) {
  auto& plain = const_cast<Request&>(request);
  plain.ranges.clear();
  plain.headers.erase("Accept-Encoding");
}

void OpenLink(Links& links, Response& response) {
  const std::optional<std::string> name = links.Open();
  if (!name) {
    Refuse(
        response, 503,
        absl::StrCat(Links::kMaxOpen, " pages are open already; close one."));
    return;
  }
  const auto stream = [name = *name, link = links.Find(*name)](
                          size_t sent, httplib::DataSink& sink) {
    constexpr std::chrono::milliseconds kKeepAliveInterval(250);
    std::optional<std::string> events =
        sent == 0 ? Event("link", name) : link->TakeEvents(kKeepAliveInterval);
    if (!events) {
      sink.done();
      return true;
    }
    // A failed write is the only sign that the page has gone.
    if (events->empty()) events = ":\n\n";
    return sink.write(events->data(), events->size());
  };
  response.set_chunked_content_provider(
      "text/event-stream", stream,
      [&links, name = *name](bool /*whole*/) { links.Close(name); });
}

void AddRoutes(const Address& address, Links& links, httplib::Server& server) {
  using Verdict = httplib::Server::HandlerResponse;
  server.set_pre_routing_handler([&](const Request& request,
                                     Response& response) {
    IgnoreRangesAndCompression(request);
    if (RefuseIfNotAllowed(address, request, response)) return Verdict::Handled;
    if (request.method == "POST") return Verdict::Unhandled;
    if (const auto file = FindFile(address.Within(request.path).value_or(""))) {
      response.set_content(file->text, file->type);
    } else {
      Refuse(response, 404, "There is no such file.");
    }
    return Verdict::Handled;
  });
  server.Post(address.root + "link",
              [&](const Request& /*request*/, Response& response) {
                OpenLink(links, response);
              });
  server.Post(address.root + "link/([0-9a-f]{32})/([01])",
              [&](const Request& request, Response& response) {
                const std::shared_ptr<Link> link =
                    links.Find(request.matches[1]);
                if (!link) {
                  Refuse(response, 410, "This link is closed; open another.");
                  return;
                }
                link->Hear(request.matches[2] == "0" ? 0 : 1, request.body);
                response.set_content("", "text/plain");
              });
  server.set_error_handler([](const Request& /*request*/, Response& response) {
    if (response.status != 413) return;
    Refuse(response, 413,
           absl::StrCat("Send at most ", kMaxBodyBytes >> 20,
                        " MB at a time, as text/plain."));
  });
}

void Configure(httplib::Server& server) {
  server.set_payload_max_length(kMaxBodyBytes);
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "same-origin"},
       {"Cache-Control", "no-store"}});
}

absl::StatusOr<base::Descriptor> Listen(const std::string& ip,
                                        std::optional<int> wanted) {
  const int port = wanted.value_or(kDefaultPort);
  absl::StatusOr<base::Descriptor> listener = base::Listen(ip, port);
  if (!listener.ok() && !wanted) listener = base::Listen(ip, 0);
  if (listener.ok()) return listener;
  const absl::string_view why = listener.status().message();
  return absl::IsAlreadyExists(listener.status())
             ? base::Error("port-not-free", ip, port, why)
             : base::Error("cannot-listen", ip, port, why);
}

}  // namespace

absl::Status Serve(const Settings& settings,
                   absl::FunctionRef<void(const std::string& url)> on_ready) {
  const absl::StatusOr<Address> address = Address::Of(settings.listen);
  VIERER_TRY(base::At("--listen", address.status()));
  Links links(settings.allowance);
  BoundedServer server;
  Configure(server);
  AddRoutes(*address, links, server);
  VIERER_TRY_ASSIGN(const base::Descriptor listener,
                    Listen(address->ip, settings.port));
  on_ready(address->Url(base::PortOf(listener)));
  // One for each link's stream, and enough for requests whose body is slow.
  constexpr size_t kThreads = 64;
  return base::At(base::Message("accept-failed"),
                  server.Run(listener, kThreads));
}

}  // namespace vierer::protocol::http
