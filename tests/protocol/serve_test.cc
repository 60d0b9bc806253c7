// The HTTP bridge of the real program, spoken to byte by byte on loopback.

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <iterator>
#include <list>
#include <regex>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "bench/process.h"

namespace vierer::protocol::http {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

template <typename Condition>
bool Eventually(const Condition& holds) {
  for (int tries = 0; tries < 3000; ++tries) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

class Connection {
 public:
  Connection(int port, const std::string& request)
      : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address = {};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    EXPECT_EQ(
        connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address),
        0);
    Send(request);
  }
  ~Connection() { close(socket_); }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  bool Send(const std::string& bytes) const {
    return send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) ==
           std::ssize(bytes);
  }

  // All that has come, once that holds `text` or the connection has ended.
  std::string Until(const std::string& text = "\4") {
    std::array<char, 4096> bytes = {};
    while (!absl::StrContains(heard_, text)) {
      const ssize_t count = read(socket_, bytes.data(), bytes.size());
      if (count <= 0) break;
      heard_.append(bytes.data(), count);
    }
    return heard_;
  }

 private:
  int socket_;
  std::string heard_;
};

class Served {
 public:
  explicit Served(const std::string& flags = "")
      : process_({"sh", "-c", "echo $$; exec \"$0\" serve --port 0 " + flags,
                  VIERER_PROGRAM}) {
    const std::regex ready(R"((\d+)\nhttp://127\.0\.0\.1:(\d+)(/.*)\n)");
    std::string printed;
    std::smatch match;
    EXPECT_TRUE(Eventually([&] {
      printed = process_.OutputSoFar();
      return std::regex_match(printed, match, ready);
    }));
    id_ = match[1];
    port = std::stoi(match[2]);
    root = match[3];
  }
  ~Served() {
    process_.Signal(SIGINT);
    const bench::Finished finished = process_.Wait();
    EXPECT_EQ(finished.status, -SIGINT);
    EXPECT_THAT(finished.err, Not(HasSubstr("Sanitizer")));
  }

  std::string Head(const std::string& method, const std::string& path,
                   const std::string& more = "") const {
    return absl::StrCat(method, " ", root, path,
                        " HTTP/1.1\r\nHost: 127.0.0.1:", port, "\r\n", more,
                        "\r\n");
  }
  std::string Post(const std::string& path, const std::string& body = "",
                   const std::string& more = "") const {
    return Head("POST", path,
                absl::StrCat(more, "Content-Length: ", body.size(), "\r\n")) +
           body;
  }
  std::string Ask(const std::string& request) const {
    return Connection(port, request).Until();
  }
  std::string Status(const std::string& request) const {
    return Connection(port, request).Until("\r\n").substr(9, 3);
  }
  auto Threads() const {
    return std::distance(
        std::filesystem::directory_iterator("/proc/" + id_ + "/task"), {});
  }

  int port = 0;
  std::string root;

 private:
  bench::Process process_;
  std::string id_;
};

struct Page {
  explicit Page(const Served& served)
      : server(served), stream(served.port, served.Post("link")) {
    const std::string heard = stream.Until("\n\n");
    path = "link/" + heard.substr(heard.find("data: ") + 6, 32);
  }

  std::string Say(const std::string& lines, int engine = 0) const {
    return server.Status(server.Post(absl::StrCat(path, "/", engine), lines));
  }

  const Served& server;
  Connection stream;
  std::string path;
};

TEST(Serve, ServesThePageAndNoOtherFile) {
  const Served server;
  EXPECT_THAT(
      server.Ask(server.Head("GET", "")),
      AllOf(HasSubstr("<title>Vierer"), HasSubstr("default-src 'self'")));
  EXPECT_THAT(server.Ask(server.Head("GET", "positions.json")),
              HasSubstr(R"("gipf/001.txt":"Title: Problem 1)"));
  for (const char* path : {"../README.md", "%2e%2e/dev", "/etc/passwd",
                           "../positions/gipf/001.txt", "link"}) {
    EXPECT_EQ(server.Status(server.Head("GET", path)), "404") << path;
  }
  EXPECT_EQ(
      server.Status(server.Head("GET", "", "Range: bytes=0-1,900000-\r\n")),
      "200");
  EXPECT_EQ(server.Status(server.Head("DELETE", "")), "405");
}

TEST(Serve, RefusesAForeignHostOrOrigin) {
  const Served server;
  const auto status = [&](const std::string& headers) {
    return server.Status("GET / HTTP/1.1\r\n" + headers + "\r\n");
  };
  EXPECT_EQ(status("Host: LocalHost:1\r\nOrigin: http://LocalHost:1\r\n"),
            "200");
  for (const char* headers :
       {"", "Host: example.test\r\n", "Host: localhost.example.test\r\n",
        "Host: localhost:1@example.test\r\n",
        "Host: localhost\r\nHost: example.test\r\n",
        "Host: localhost\r\nOrigin: null\r\n",
        "Host: localhost:1\r\nOrigin: http://localhost:2\r\n"}) {
    EXPECT_EQ(status(headers), "403") << headers;
  }
}

TEST(Serve, DoesNotReadARefusedBodyAsARequest) {
  const Served server;
  const std::string inner = server.Head("GET", "");
  Connection connection(
      server.port,
      server.Head(
          "POST", "link",
          absl::StrCat("Origin: http://example.test\r\nContent-Length: ",
                       inner.size(), "\r\n")));
  EXPECT_THAT(connection.Until("server."), StartsWith("HTTP/1.1 403"));
  connection.Send(inner);
  EXPECT_THAT(connection.Until(), Not(HasSubstr("200 OK")));
}

TEST(Serve, WithListenAsksForItsToken) {
  Served server("--listen 127.0.0.1");
  EXPECT_THAT(server.root, testing::MatchesRegex("/[0-9a-f]{32}/"));
  EXPECT_NE(server.root, Served("--listen 127.0.0.1").root);
  EXPECT_EQ(server.Status(server.Head("GET", "main.js")), "200");
  for (const std::string& root :
       {std::string("/"), "/x" + server.root.substr(2)}) {
    server.root = root;
    EXPECT_EQ(server.Status(server.Head("GET", "main.js")), "403");
    EXPECT_EQ(server.Status(server.Post("link")), "403");
  }
}

TEST(Serve, LimitsTheSizeOfARequest) {
  const Served server;
  const Page page(server);
  EXPECT_EQ(page.Say(std::string(4 << 20, ' ')), "200");
  EXPECT_EQ(page.Say(std::string((4 << 20) + 1, ' ')), "413");
  for (const char* header :
       {"", "Transfer-Encoding: chunked\r\nContent-Length: 0\r\n",
        "Content-Encoding: gzip\r\nContent-Length: 0\r\n"}) {
    EXPECT_EQ(server.Status(server.Head("POST", page.path + "/0", header)),
              "411");
  }
  const Connection endless(server.port, "GET / HTTP/1.1\r\nX: ");
  int megabytes = 0;
  while (megabytes < 64 && endless.Send(std::string(1 << 20, 'x'))) ++megabytes;
  EXPECT_LT(megabytes, 64);
}

TEST(Serve, LimitsTheHeadersEvenIfEachIsShort) {
  const Served server;
  const auto with_headers = [&](size_t bytes) {
    std::string headers;
    while (headers.size() < bytes)
      headers += "X: " + std::string(995, 'x') + "\r\n";
    return server.Head("GET", "", headers);
  };
  EXPECT_EQ(server.Status(with_headers(60'000)), "200");
  EXPECT_EQ(server.Status(with_headers(70'000).substr(0, 64 << 10)), "431");
  EXPECT_EQ(server.Status("GET / HTTP/1.1\r\nHost: localhost\n\n"), "400");
}

// A server that gave each of them a thread would have to drop them to continue.
TEST(Serve, AnswersWhileManyConnectionsAreIdle) {
  const Served server;
  const std::string request = server.Head("GET", "");
  const auto split = [&](size_t i) { return i % request.size(); };
  std::list<Connection> idle;
  for (size_t i = 0; i < 200; ++i)
    idle.emplace_back(server.port, request.substr(0, split(i)));
  EXPECT_EQ(server.Status(request), "200");
  for (size_t i = 0; Connection& connection : idle) {
    connection.Send(request.substr(split(i++)));
    ASSERT_THAT(connection.Until("\r\n"), StartsWith("HTTP/1.1 200"));
  }
}

TEST(Serve, ClosesTheOldestOfTooManyIdleConnections) {
  const Served server;
  std::list<Connection> idle;
  for (int i = 0; i < 300; ++i) idle.emplace_back(server.port, "");
  EXPECT_EQ(server.Status(server.Head("GET", "")), "200");
  EXPECT_EQ(idle.front().Until(), "");
}

TEST(Serve, GivesEachPageTwoEnginesWithinBounds) {
  const Served server("--threads 2 --hash 8");
  Page page(server);
  page.Say("position fen 44\ngo infinite", 1);
  page.Say(
      "query position\nsetoption name Threads value 3\n"
      "setoption name Hash value 9\nsetoption name EvalFile "
      "value " VIERER_SOURCE_DIR "/assets/gipf.nnue\nisready");
  EXPECT_THAT(
      page.stream.Until("readyok"),
      AllOf(HasSubstr("event: 0\ndata: response B2W/"),
            HasSubstr("from 1 to 2\n"), HasSubstr("from 1 to 8\n"),
            HasSubstr("no file may be read"), Not(HasSubstr("bestmove"))));
  page.Say("stop", 1);
  EXPECT_THAT(page.stream.Until("bestmove"),
              HasSubstr("event: 1\ndata: bestmove"));
  page.Say("quit");
  page.stream.Until();
  EXPECT_TRUE(Eventually([&] { return page.Say("isready") == "410"; }));
}

TEST(Serve, LimitsThePagesAndEndsTheSearchOfOneThatHasGone) {
  const Served server("--hash 8");
  std::list<Page> pages;
  for (int i = 0; i < 4; ++i) pages.emplace_back(server);
  const auto threads = server.Threads();
  pages.emplace_back(server).Say("go mate 50", 1);
  EXPECT_EQ(server.Status(server.Post("link")), "503");
  EXPECT_GT(server.Threads(), threads);
  pages.pop_back();
  EXPECT_TRUE(Eventually([&] { return server.Threads() == threads; }));
  EXPECT_EQ(server.Status(server.Post("link")), "200");
}

TEST(Serve, SaysWhyItCannotStart) {
  const Served first;
  const auto refusal = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), "serve");
    const bench::Finished finished = bench::RunVierer(flags, "44\n45\n");
    EXPECT_EQ(finished.status, 2);
    return finished.err;
  };
  EXPECT_THAT(refusal({"--port", std::to_string(first.port)}),
              HasSubstr("choose another --port"));
  EXPECT_THAT(refusal({"--listen", "phone"}), HasSubstr("is no IP address"));
  EXPECT_THAT(refusal({"--port", "65536"}), HasSubstr("0 to 65535"));
  EXPECT_THAT(refusal({"-"}), HasSubstr("one position"));
}

}  // namespace
}  // namespace vierer::protocol::http
