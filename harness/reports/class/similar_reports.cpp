#include "harness/reports/class/similar_reports.h"

#include "harness/classroom/similarity.h"
#include "harness/reports/class/csv_reports.h"
#include "harness/reports/html/class_page.h"
#include "reference/support/disk.h"

namespace hangjury {

std::vector<SimilarPair> writeSimilarReports(const ResultsFolder& folder,
                                             const ClassRecord& record) {
  const std::filesystem::path table = folder.root() / "similar.csv";
  Comparison comparison = folder.readComparison();
  const std::string digest = comparisonDigest(record, comparison);
  if (digest == comparison.digest && exists(table)) return comparison.pairs;

  // The table is removed first and written last, so it vouches for the pages.
  remove(table);
  remove_all(folder.root() / "similar");
  std::vector<SimilarPair> pairs;
  std::string text = csvLine({"percent", "kind", "first", "second", "page"});
  findSimilarPairs(folder, record, comparison, [&](const SimilarPair& pair, const auto& sides) {
    const std::string link = pairLink(pairs.size());
    writeFile(folder.root() / link, renderPairPage(pair, sides));
    text += csvLine({std::to_string(pair.percent), pair.kind, pair.first, pair.second, link});
    pairs.push_back(pair);
  });
  comparison.digest = digest;
  comparison.pairs = pairs;
  folder.write(comparison);
  writeFile(table, forSpreadsheets(text));
  return pairs;
}

}  // namespace hangjury
