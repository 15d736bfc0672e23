// serve/ puts the grader behind HTTP, and holds no rule of grading.
//
// One thread runs the `HttpServer`, which owns every connection and enforces the limits on size,
// time and origin. It hands each whole request to a site, with a function to reply. The site may
// call that later and from another thread, so slow work never holds up other requests:
// `UploadSite` passes a student's files to a `CheckQueue`, whose workers reply with the feedback.
// `StaffSite` passes marks to a `MarkingSession`. One process serves only one of the two sites.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace hangjury {

struct HttpRequest {
  bool post = false;  ///< Otherwise it is a GET or a HEAD.
  std::string path;   ///< Decoded.
  std::multimap<std::string, std::string> query;
  std::map<std::string, std::string> headers;  ///< By their names in lower case.
  std::string body;
  std::string client;  ///< Its address, which a proxy on this machine may pass on.
  /// For a POST: whether its client has gone. It may be called from any thread.
  std::function<bool()> isAbandoned;

  /// Empty if there is none.
  std::string header(const std::string& name) const;

  /// The values of a parameter of the query, in order.
  std::vector<std::string> values(const std::string& name) const;
};

struct HttpResponse {
  int status = 200;
  std::string body;
  std::string type = "text/plain; charset=utf-8";
  bool holdsItsPolicy = false;  ///< A report page, which states its own content security policy.
};

/// To be called once, from any thread, while the server exists.
using HttpReply = std::function<void(HttpResponse)>;
using HttpHandler = std::function<void(HttpRequest, HttpReply)>;

/// Such as http://127.0.0.1:8080/
std::string linkTo(const std::string& host, uint16_t port);

class HttpServer {
 public:
  /// Port 0 takes any free one. Throws InputError if it cannot listen there.
  HttpServer(const std::string& host, uint16_t port);
  ~HttpServer();

  /// With the port that it has taken.
  std::string link() const;

  /// Serves until the process is ended.
  void run(HttpHandler handler);

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace hangjury
