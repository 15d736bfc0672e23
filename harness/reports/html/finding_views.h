#pragma once

#include <string_view>

#include "harness/reports/html/syntax.h"
#include "harness/reports/html/view.h"
#include "properties/engine/finding.h"

namespace hangjury {

/// A line of code, for `code.html`.
Views codeViews(const CodeLine& line);

/// For prose.html, which sets what stands between paired backticks as code. None for no text.
Views proseViews(std::string_view prose);

/// The smallest game and its family diagram, for `game.html`; empty if there is no game.
Views gameViews(const Finding& finding, std::string_view language);

/// The lines of a text, coloured if they start with `wanted` or `got`. None for no text.
Views differenceViews(std::string_view text, std::string_view wanted, std::string_view got);

/// The lines of a finding's detail, for `detail.html`.
Views detailViews(const Finding& finding);

/// `part` of `whole` as the length of a bar, such as "37.5%".
std::string barLength(double part, double whole);

}  // namespace hangjury
