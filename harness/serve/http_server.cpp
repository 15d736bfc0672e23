#include "harness/serve/http_server.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <utility>

#include "harness/serve/serve_limits.h"
#include "reference/support/descriptor.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

template <typename Object, auto release>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(release), release>>;

HttpRequest readRequest(evhttp_request* raw) {
  HttpRequest request{.post = evhttp_request_get_command(raw) == EVHTTP_REQ_POST};
  const evhttp_uri* uri = evhttp_request_get_evhttp_uri(raw);
  if (const char* path = evhttp_uri_get_path(uri)) {
    const std::unique_ptr<char, void (*)(void*)> decoded(evhttp_uridecode(path, 0, nullptr),
                                                         std::free);
    if (decoded) request.path = decoded.get();
  }
  evkeyvalq query{};
  if (const char* text = evhttp_uri_get_query(uri); text && !evhttp_parse_query_str(text, &query)) {
    for (evkeyval* pair = query.tqh_first; pair != nullptr; pair = pair->next.tqe_next) {
      request.query.emplace(pair->key, pair->value);
    }
    evhttp_clear_headers(&query);
  }
  for (evkeyval* pair = evhttp_request_get_input_headers(raw)->tqh_first; pair != nullptr;
       pair = pair->next.tqe_next) {
    request.headers[lowercased(pair->key)] = pair->value;
  }
  evbuffer* body = evhttp_request_get_input_buffer(raw);
  request.body.resize(evbuffer_get_length(body));
  evbuffer_remove(body, request.body.data(), request.body.size());

  char* peer = nullptr;
  uint16_t port = 0;
  evhttp_connection_get_peer(evhttp_request_get_connection(raw), &peer, &port);
  request.client = peer;
  // A proxy appends the address that it saw. Whatever comes before is the client's own word.
  const std::string forwarded = request.header("x-forwarded-for");
  if (!forwarded.empty() && (request.client == "127.0.0.1" || request.client == "::1")) {
    request.client = trimmed(split(forwarded, ',').back()).substr(0, INET6_ADDRSTRLEN);
  }
  return request;
}

/// evhttp stops reading once it has a request, and so would not notice. The test has a descriptor
/// of its own, since evhttp may close the first while another thread looks.
std::function<bool()> hangUpTestFor(bufferevent* stream) {
  const auto socket =
      std::make_shared<Descriptor>(::fcntl(bufferevent_getfd(stream), F_DUPFD_CLOEXEC, 0));
  return [socket] {
    pollfd state{.fd = socket->get(), .events = POLLRDHUP};
    return ::poll(&state, 1, 0) > 0;
  };
}

/// Discards what has arrived, and returns whether the client may send more.
bool discardInput(bufferevent* stream) {
  constexpr size_t kMostAtOnce = 16 << 20;
  bufferevent_disable(stream, EV_READ);
  const ssize_t size =
      ::recv(bufferevent_getfd(stream), nullptr, kMostAtOnce, MSG_TRUNC | MSG_DONTWAIT);
  return size > 0 || (size < 0 && errno == EAGAIN);
}

/// Browsers send one of these headers, and scripts send neither.
bool comesFromAnotherSite(const HttpRequest& request) {
  const std::string site = request.header("sec-fetch-site");
  if (!site.empty()) return site != "same-origin";
  const std::string origin = request.header("origin");
  return !origin.empty() && !origin.ends_with("://" + request.header("host"));
}

void sendResponse(evhttp_request* raw, const HttpResponse& response) {
  const auto add = [raw](const char* name, const char* value) {
    evhttp_add_header(evhttp_request_get_output_headers(raw), name, value);
  };
  add("Content-Type", response.type.c_str());
  add("Content-Security-Policy",
      response.holdsItsPolicy
          ? "frame-ancestors 'none'"
          : "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
  add("X-Content-Type-Options", "nosniff");
  add("Referrer-Policy", "same-origin");
  add("Cache-Control", "no-store");
  // With one request to a connection, the time to send it counts from the connection's start.
  add("Connection", "close");
  if (response.status == 429 || response.status == 503) add("Retry-After", "60");
  if (evhttp_request_get_command(raw) != EVHTTP_REQ_HEAD) {
    evbuffer_add(evhttp_request_get_output_buffer(raw), response.body.data(), response.body.size());
  }
  evhttp_send_reply(raw, response.status, nullptr, nullptr);
}

}  // namespace

/// The connections that have yet to send a whole request, oldest first. evhttp limits neither
/// their number nor the time of one that keeps trickling. And when it refuses a request as too
/// large it would close the socket at once, so that a client which is still sending gets a broken
/// pipe in place of the answer. Such a socket is kept open here until the client has finished.
class UnfinishedConnections {
 public:
  bufferevent* open(event_base* base) {
    sweep(serve_limits::kConnections - 1);
    bufferevent* stream = bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE);
    bufferevent_incref(stream);
    connections_.push_back({Stream(stream), std::chrono::steady_clock::now()});
    return stream;
  }

  void finish(const bufferevent* stream) {
    std::erase_if(connections_, [&](const Connection& one) { return one.stream.get() == stream; });
  }

  /// Ends those that are out of time, and the oldest of the rest until `most` are left.
  void sweep(size_t most) {
    // evhttp clears the callbacks of a connection that it has closed.
    std::erase_if(connections_, [](const Connection& one) {
      bufferevent_event_cb onEvent = nullptr;
      bufferevent_getcb(one.stream.get(), nullptr, nullptr, &onEvent, nullptr);
      return onEvent == nullptr && !discardInput(one.stream.get());
    });
    const auto earliest = std::chrono::steady_clock::now() - serve_limits::kTimeToSend;
    while (!connections_.empty() &&
           (connections_.size() > most || connections_.front().opened < earliest)) {
      ::shutdown(bufferevent_getfd(connections_.front().stream.get()), SHUT_RDWR);
      connections_.erase(connections_.begin());
    }
  }

 private:
  using Stream = Owned<bufferevent, bufferevent_decref>;
  struct Connection {
    Stream stream;
    std::chrono::steady_clock::time_point opened;
  };
  std::vector<Connection> connections_;
};

std::string HttpRequest::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? "" : found->second;
}

std::vector<std::string> HttpRequest::values(const std::string& name) const {
  std::vector<std::string> found;
  for (auto [at, end] = query.equal_range(name); at != end; ++at) found.push_back(at->second);
  return found;
}

struct HttpServer::Loop {
  void receive(evhttp_request* raw) {
    bufferevent* stream = evhttp_connection_get_bufferevent(evhttp_request_get_connection(raw));
    unfinished.finish(stream);
    HttpRequest request = readRequest(raw);
    if (request.post) request.isAbandoned = hangUpTestFor(stream);
    if (request.post && comesFromAnotherSite(request)) {
      return sendResponse(raw, {403, "This request came from another site.\n"});
    }
    // evhttp keeps a request until it is answered, even if its client has gone.
    handler(std::move(request), [this, raw](HttpResponse response) {
      const std::lock_guard lock(mutex);
      replies.emplace_back(raw, std::move(response));
      eventfd_write(replied.get(), 1);
    });
  }

  /// Runs when there are replies, and otherwise ten times a second.
  void wake() {
    eventfd_t count = 0;
    eventfd_read(replied.get(), &count);
    unfinished.sweep(serve_limits::kConnections);
    const std::lock_guard lock(mutex);
    for (const auto& [raw, response] : std::exchange(replies, {})) sendResponse(raw, response);
  }

  Owned<event_base, event_base_free> base{event_base_new()};
  Owned<evhttp, evhttp_free> http{evhttp_new(base.get())};
  Descriptor replied{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
  UnfinishedConnections unfinished;
  HttpHandler handler;
  std::string link;
  std::mutex mutex;
  std::vector<std::pair<evhttp_request*, HttpResponse>> replies;
};

std::string linkTo(const std::string& host, uint16_t port) {
  const bool version6 = host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}/", version6 ? "[" + host + "]" : host, port);
}

HttpServer::HttpServer(const std::string& host, uint16_t port) : loop_(std::make_unique<Loop>()) {
  in6_addr parsed{};
  const bool version6 = evutil_inet_pton(AF_INET6, host.c_str(), &parsed) == 1;
  if (!version6 && evutil_inet_pton(AF_INET, host.c_str(), &parsed) != 1) {
    throw InputError(fmt::format("--host takes an address such as 127.0.0.1, not \"{}\"", host));
  }
  evhttp* http = loop_->http.get();
  evhttp_bound_socket* bound = evhttp_bind_socket_with_handle(http, host.c_str(), port);
  if (bound == nullptr) {
    throw InputError(fmt::format("cannot listen on port {} of {}: {}", port, host,
                                 std::generic_category().message(errno)));
  }
  sockaddr_in6 address{};  // Both versions keep the port in the same place.
  socklen_t size = sizeof address;
  ::getsockname(evhttp_bound_socket_get_fd(bound), reinterpret_cast<sockaddr*>(&address), &size);
  loop_->link = linkTo(host, ntohs(address.sin6_port));

  evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST);
  evhttp_set_max_body_size(http, serve_limits::kBodyBytes);
  evhttp_set_max_headers_size(http, serve_limits::kHeaderBytes);
  evhttp_set_timeout(http, serve_limits::kTimeToSend.count());
  evhttp_set_bevcb(
      http,
      [](event_base* base, void* loop) { return static_cast<Loop*>(loop)->unfinished.open(base); },
      loop_.get());
  evhttp_set_gencb(
      http, [](evhttp_request* raw, void* loop) { static_cast<Loop*>(loop)->receive(raw); },
      loop_.get());
}

HttpServer::~HttpServer() = default;

std::string HttpServer::link() const { return loop_->link; }

void HttpServer::run(HttpHandler handler) {
  // Writing to a client that has gone must not end the process.
  sigset_t brokenPipe;
  sigemptyset(&brokenPipe);
  sigaddset(&brokenPipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);

  loop_->handler = std::move(handler);
  const Owned<event, event_free> waking(event_new(
      loop_->base.get(), loop_->replied.get(), EV_READ | EV_PERSIST,
      [](evutil_socket_t, short, void* loop) { static_cast<Loop*>(loop)->wake(); }, loop_.get()));
  const timeval pause{.tv_usec = 100'000};
  event_add(waking.get(), &pause);
  event_base_dispatch(loop_->base.get());
}

}  // namespace hangjury
