#include "harness/reports/html/view.h"

#include <nettle/base64.h>

#include <algorithm>
#include <kainjow/mustache.hpp>
#include <stdexcept>

#include "reference/support/digest.h"
#include "reference/support/embedded.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles pageAssets();

namespace {

using TemplateData = kainjow::mustache::data;

/// Empties the view as it goes, since a class's table is megabytes long.
TemplateData templateDataOf(View view) {
  TemplateData data;
  for (ViewField& field : view) {
    const std::string name(field.name);
    if (!field.isList) {
      data[name] = field.text.empty() ? TemplateData(false) : TemplateData(field.text);
      std::string().swap(field.text);
      continue;
    }
    data["has-" + name] = TemplateData(!field.items.empty());
    TemplateData& list = data[name] = TemplateData(TemplateData::type::list);
    for (View& item : field.items) list.push_back(templateDataOf(std::move(item)));
  }
  return data;
}

/// A page may be printed to a CI log, where `::` and `##[` would be commands.
std::string escapedForPage(const std::string& text) {
  std::string escaped = kainjow::mustache::html_escape(printable(text));
  escaped = replaceAll(escaped, "##", "&#35;&#35;");
  return replaceAll(escaped, "::", ":&#58;");
}

/// How a Content-Security-Policy names an inline style sheet or script.
std::string policyHashOf(std::string_view text) {
  const std::string hex = sha256(text);
  std::vector<uint8_t> bytes;
  for (size_t i = 0; i < hex.size(); i += 2) {
    bytes.push_back(static_cast<uint8_t>(std::stoi(hex.substr(i, 2), nullptr, 16)));
  }
  std::string encoded(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
  base64_encode_raw(encoded.data(), bytes.size(), bytes.data());
  return "sha256-" + encoded;
}

/// Empty if there is no such asset.
std::string pageAsset(const std::string& name) {
  const EmbeddedFiles assets = pageAssets();
  const auto asset = std::ranges::find(assets, name, &EmbeddedFile::name);
  return asset == assets.end() ? "" : std::string(asset->bytes);
}

}  // namespace

Views textViews(const std::vector<std::string>& texts) {
  Views views;
  for (const std::string& text : texts) views.push_back({{"text", text}});
  return views;
}

std::string fillPart(const std::string& name, View view) {
  TemplateData data = templateDataOf(std::move(view));
  for (const EmbeddedFile& asset : pageAssets()) {
    if (!asset.name.ends_with(".html")) continue;
    data[replaceAll(asset.name, ".html", ".part")] =
        TemplateData(kainjow::mustache::partial([&asset] { return std::string(asset.bytes); }));
  }
  kainjow::mustache::mustache part{std::string(embedded(pageAssets(), name + ".html"))};
  part.set_custom_escape(escapedForPage);
  std::string html = part.render(data);
  if (!part.is_valid()) throw std::logic_error(name + ".html: " + part.error_message());
  return html;
}

std::string fillPage(const std::string& name, View view) {
  const std::string styles = pageAsset("base.css") + pageAsset(name + ".css");
  const std::string script = pageAsset(name + ".js");
  view.insert(view.end(), {{"styles", styles},
                           {"stylesHash", policyHashOf(styles)},
                           {"script", script},
                           {"scriptHash", policyHashOf(script)}});
  return fillPart(name, std::move(view));
}

}  // namespace hangjury
