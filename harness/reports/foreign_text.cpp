#include "harness/reports/foreign_text.h"

#include <fmt/format.h>

#include <cctype>

#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

void cleanLines(auto&... texts) { ((texts = printableLine(texts)), ...); }

void cleanTexts(auto&... texts) { ((texts = printable(texts)), ...); }

void cleanCounterexample(Counterexample& game) {
  for (std::string& word : game.dictionary) cleanLines(word);
  cleanTexts(game.guesses, game.call, game.expected, game.actual, game.snippet);
  for (FamilyRow& row : game.families) {
    cleanLines(row.pattern);
    for (std::string& word : row.words) cleanLines(word);
  }
}

void cleanCheck(ScoredCheck& check) {
  cleanLines(check.id, check.group, check.title, check.diagnosis, check.mistake);
  cleanTexts(check.message, check.detail, check.hint);
  for (std::string& cause : check.causedBy) cleanLines(cause);
  for (Location& location : check.locations) {
    cleanLines(location.file);
    cleanTexts(location.source, location.message);
  }
  if (check.counterexample) cleanCounterexample(*check.counterexample);
}

bool endsAName(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) ||
         std::string_view("_>)}").find(c) != std::string_view::npos;
}

}  // namespace

Scorecard withPrintableText(Scorecard card) {
  cleanLines(card.assignment, card.rubricName, card.submissionId, card.language,
             card.run.graderVersion);
  cleanTexts(card.message, card.notFinal);
  if (card.reflection) cleanTexts(*card.reflection);
  for (std::string& file : card.files) cleanLines(file);
  for (std::string& note : card.notes) cleanTexts(note);
  for (Referral& referral : card.referrals) cleanTexts(referral.reason);
  for (std::string& warning : card.run.warnings) cleanTexts(warning);
  for (ScoredCheck& check : card.checks) cleanCheck(check);
  return card;
}

std::string withoutWorkflowCommands(std::string_view text) {
  std::string safe;
  for (size_t i = 0; i < text.size(); ++i) {
    safe += text[i];
    if (text.substr(i, 2) == "::" && (i == 0 || !endsAName(text[i - 1]))) safe += ' ';
  }
  return replaceAll(replaceAll(safe, "##[", "## ["), "##vso[", "##vso [");
}

std::string relativeAddress(std::string_view path) {
  std::string address;
  for (const unsigned char c : path) {
    const bool plain = std::isalnum(c) || c == '-' || c == '_' || c == '.' || c == '~';
    if (plain || (c == '/' && !address.empty())) {
      address += static_cast<char>(c);
    } else {
      address += fmt::format("%{:02X}", c);
    }
  }
  return address;
}

std::string markdownEscaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '<') {
      escaped += "&lt;";
      continue;
    }
    if (std::string_view("\\`*_[]>&|~#$@").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string markdownLine(std::string_view line) {
  const std::vector<std::string> pieces = split(trimmed(line), '`');
  const bool paired = pieces.size() % 2 == 1 && line.find("``") == line.npos;
  std::string text = paired ? "" : markdownEscaped(trimmed(line));
  for (size_t i = 0; paired && i < pieces.size(); ++i) {
    text += i % 2 == 1 ? "`" + pieces[i] + "`" : markdownEscaped(pieces[i]);
  }
  // What would start a list, a rule, a table or the underline of a heading.
  const size_t first = text.find_first_not_of("0123456789");
  const std::string_view starters = first == 0 ? "-+=:" : ".)";
  if (first != text.npos && starters.find(text[first]) != starters.npos) text.insert(first, "\\");
  return text;
}

}  // namespace hangjury
