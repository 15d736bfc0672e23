#include "harness/languages/api_description.h"

#include <algorithm>
#include <tuple>

#include "harness/intake/code/tokens.h"
#include "harness/languages/wire.h"
#include "reference/support/nearest.h"

namespace hangjury {
namespace {

constexpr size_t kMostSimilarNames = 20;

/// `wanted`, and what else students call it: `startGame` turns up as `play` and `runGame`.
std::vector<std::string> synonymsOf(const std::string& wanted) {
  constexpr std::string_view kStart = "start";
  std::vector<std::string> synonyms{foldedName(wanted)};
  if (!wanted.starts_with(kStart)) return synonyms;
  for (const std::string verb : {"start", "play", "run", "begin"}) {
    synonyms.insert(synonyms.end(), {verb + synonyms[0].substr(kStart.size()), verb});
  }
  return synonyms;
}

bool namesAMember(const std::string& name, const Api& api, const std::string& except) {
  return name == except || std::ranges::any_of(api.members, [&](const Member& member) {
           return member.name != except && foldedName(member.name) == foldedName(name);
         });
}

void describeMember(const Member& member, const Api& api, const std::set<std::string>& names,
                    std::string& text) {
  text += wireLine("member", {member.role, member.result, member.name, snakeCased(member.name)});
  for (const Parameter& parameter : member.parameters) {
    text += wireLine("parameter", {parameter.type, parameter.name, parameter.constant});
  }
  for (const std::string& exception : member.exceptions) text += wireLine("throws", {exception});
  for (const std::string& name : nearMissesOf(member.name, api, names)) {
    text += wireLine("near", {name});
  }
  size_t related = 0;
  for (const std::string& name : names) {
    if (foldedName(name).find(foldedName(member.name)) != std::string::npos &&
        ++related <= kMostSimilarNames) {
      text += wireLine("related", {name});
    }
  }
}

}  // namespace

std::set<std::string> namesIn(const Submission& submission) {
  std::set<std::string> names;
  for (const SourceFile& source : submission.sources) {
    const Tokens tokens(source.text, submission.language);
    for (size_t i = 0; i < tokens.size(); ++i) {
      if (tokens.isName(i)) names.emplace(tokens[i]);
    }
  }
  return names;
}

std::vector<std::string> nearMissesOf(const std::string& wanted, const Api& api,
                                      const std::set<std::string>& names) {
  const std::vector<std::string> synonyms = synonymsOf(wanted);
  const auto rankOf = [&](const std::string& name) {
    const std::string folded = foldedName(name);
    return std::tuple(std::ranges::find(synonyms, folded) - synonyms.begin(),
                      !folded.ends_with(synonyms[0]));
  };
  std::vector<std::string> near;
  for (const std::string& name : names) {
    const bool alike = std::ranges::count(synonyms, foldedName(name)) > 0;
    if ((alike || isNearMiss(name, wanted)) && !namesAMember(name, api, wanted)) {
      near.push_back(name);
    }
  }
  std::ranges::stable_sort(near, {}, rankOf);
  near.resize(std::min(near.size(), kMostSimilarNames));
  return near;
}

std::set<std::string> namedExceptions(const Contract& contract) {
  std::set<std::string> names;
  for (const auto& [situation, response] : contract.responses) {
    names.insert(response.exceptions.begin(), response.exceptions.end());
  }
  names.erase("bad-argument");
  names.erase("bad-state");
  return names;
}

std::vector<Member> inReportingOrder(const Api& api) {
  std::vector<Member> members = api.members;
  std::ranges::stable_sort(members, {}, [](const Member& member) {
    return std::tuple(!member.result.empty(), std::ranges::find(kMethodKeys, member.role));
  });
  return members;
}

std::string describeApi(const Rules& rules, const std::set<std::string>& names,
                        const std::string& foundClass) {
  const Api& api = rules.api;
  std::string text;
  text += wireLine("class", {api.className, api.package, api.implements});
  for (const std::string& name : namedExceptions(rules.contract))
    text += wireLine("refusal", {name});
  for (const std::string& name : nearMissesOf(api.className, {}, names)) {
    text += wireLine("near", {name});
  }
  if (!foundClass.empty() && foundClass != api.className) text += wireLine("near", {foundClass});
  for (const Member& member : inReportingOrder(api)) describeMember(member, api, names, text);
  return text + "end\n";
}

}  // namespace hangjury
