#pragma once

#include <string>
#include <vector>

#include "harness/intake/intake.h"
#include "harness/serve/http_server.h"

namespace hangjury {

struct UploadedFile {
  std::string name;  ///< With no folder.
  std::string bytes;
};

/// What a student sent to be checked.
struct UploadForm {
  std::string passcode;
  std::vector<UploadedFile> files;
};

/// Reads a multipart form, as the page and `curl -F` send, or else one file that the query names.
/// In a form, the field `code` is pasted code, and gets the file name that its language needs
/// unless the field `name` gives one. Throws InputError if the request is malformed.
UploadForm readUploadForm(const HttpRequest& request, const IntakeOptions& intake);

/// Throws InputError if there are no files or too many, or if their names cannot be stored.
void requireUsableFiles(const std::vector<UploadedFile>& files);

/// A sentence that tells a student which files to send.
std::string filesToSend(const IntakeOptions& intake, bool wantsReflection);

}  // namespace hangjury
