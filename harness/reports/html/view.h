#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

// The HTML pages. No markup is written in C++: `student_page` and `class_page` each turn their data
// into a `View`, a tree of named texts, and a Mustache template in `assets/` lays it out. Every
// text is escaped as it is filled in, so nothing that a student wrote can become markup. A page is
// one file that holds its own styles and script, and its security policy allows nothing else.
namespace hangjury {

struct ViewField;

/// What a template is filled with: named texts, flags and lists of further views.
using View = std::vector<ViewField>;
using Views = std::vector<View>;

/// An empty text counts as false, so a template can test for it. A list comes with the flag
/// `has-NAME`, for what stands once around its items.
struct ViewField {
  ViewField(std::string_view name, std::string_view text) : name(name), text(text) {}
  ViewField(std::string_view name, std::same_as<bool> auto flag)
      : name(name), text(flag ? "yes" : "") {}
  ViewField(std::string_view name, Views items)
      : name(name), items(std::move(items)), isList(true) {}

  std::string_view name;  ///< A literal.
  std::string text;
  Views items;
  bool isList = false;
};

/// A view for each text, which a template reads as `text`.
Views textViews(const std::vector<std::string>& texts);

/// The template `assets/NAME.html` filled with `view`, every text made printable and escaped.
std::string fillPart(const std::string& name, View view);

/// As `fillPart`, for a page that holds its styles and script and whose policy allows nothing else.
std::string fillPage(const std::string& name, View view);

}  // namespace hangjury
