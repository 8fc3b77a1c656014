#include "core/life/analysis/search_results.h"

#include "core/base/json_reader.h"
#include "core/base/text.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/search.h"
#include "core/life/formats/apgcode.h"
#include "core/life/formats/rle_file.h"

namespace gridcade::life {
namespace {

constexpr std::string_view formatName = "gridcade-search";
/// The version also covers how a seed becomes a soup and when a soup is given up. Version 2 is
/// written only for a symmetry or a rule that version 1 lacks.
constexpr int searchVersion = 2;

Result<std::vector<SeedRange>> joined(std::vector<SeedRange> ranges)
{
    std::ranges::sort(ranges);
    std::vector<SeedRange> all;
    for (const SeedRange& range : ranges) {
        if (!all.empty() && range.first <= all.back().last)
            return fail(Text::tr("seeds %1..%2 would be counted twice")
                            .arg(range.first)
                            .arg(std::min(range.last, all.back().last)));
        if (!all.empty() && range.first == all.back().last + 1)
            all.back().last = range.last;
        else
            all.push_back(range);
    }
    return all;
}

void readHeading(const JsonValue& root, SearchResults& results, const RuleShelf& shelf)
{
    if (!root["format"].isText() || root["format"].utf8() != formatName)
        root.refuse(Text::tr("these are not the results of a soup search"));
    if (const auto version = root.required("version").integer(1, INT64_MAX, 1); version > searchVersion)
        root["version"].refuseAsNewer(
            Text::tr("these results were made by a newer Gridcade (version %1; this one reads up to %2)")
                .arg(version)
                .arg(searchVersion));
    const auto rule = parseRule(root.required("rule").utf8(), shelf);
    if (!rule)
        root["rule"].refuse(rule.error().cause);
    results.rule = rule.value_or(Rule());
    if (root["version"].integer(1, INT64_MAX, 1) >= 2) {
        const auto symmetry = findSoupSymmetry(root.required("symmetry").utf8());
        if (!symmetry)
            root["symmetry"].refuse(symmetry.error().cause);
        results.symmetry = symmetry.value_or(0);
    }
    for (const JsonValue& value : root.required("seeds").items()) {
        const auto [first, last] = value.pair(0, lastSeed);
        if (first > last)
            value.refuse(Text::tr("a range of seeds ends before it starts"));
        results.seeds.push_back({first, last});
    }
    const auto seeds = joined(results.seeds);
    if (!seeds)
        root["seeds"].refuse(seeds.error().cause);
    results.seeds = seeds.value_or(std::vector<SeedRange>());
}

Result<SearchResults> readOne(std::string_view text, const RuleShelf& shelf)
{
    JsonReader reader{std::string(text)};
    const JsonValue root = reader.root();
    SearchResults results;
    readHeading(root, results, shelf);
    results.unsettled = root.required("unsettled").integer(0, lastSeed, 0);
    results.exploded = root["exploded"].integer(0, results.unsettled, 0);
    for (const JsonValue& seed : root.required("unsettledSeeds").items())
        results.unsettledSeeds.push_back(seed.integer(0, lastSeed, 0));
    for (const JsonValue& find : root.required("finds").items()) {
        const std::string_view apgcode = trimmed(find.required("apgcode").utf8());
        const Tally tally{find.required("count").integer(1, farthest, 1),
                          find.required("seed").integer(0, lastSeed, 0)};
        if (!looksLikeApgcode(apgcode)) {
            find.refuse(Text::tr("%1 is not an apgcode").arg(quoted(toQString(apgcode))));
            continue;
        }
        const bool isNew = results.objects.emplace(apgcode, tally).second;
        if (!isNew)
            find.refuse(Text::tr("%1 is listed twice").arg(quoted(toQString(apgcode))));
    }
    return reader.error() ? fail(*reader.error()) : Result<SearchResults>(std::move(results));
}

} // namespace

std::int64_t SearchResults::soups() const
{
    std::int64_t count = 0;
    for (const SeedRange& range : seeds)
        count += range.count();
    return count;
}

std::vector<Find> SearchResults::finds() const
{
    std::vector<Find> all;
    all.reserve(objects.size());
    for (const auto& [apgcode, tally] : objects)
        all.push_back({apgcode, rule.file ? QString() : commonName(apgcode), tally});
    std::ranges::stable_sort(all, {}, [](const Find& find) { return find.tally.count; });
    return all;
}

Result<void> SearchResults::merge(const SearchResults& other)
{
    if (other.rule != rule)
        return fail(Text::tr("results for %1 cannot be merged with those for %2")
                        .arg(other.rule.text(), rule.text()));
    if (other.symmetry != symmetry)
        return fail(Text::tr("results for the symmetry %1 cannot be merged with those for %2")
                        .arg(toQString(soupSymmetries()[other.symmetry].name),
                             toQString(soupSymmetries()[symmetry].name)));
    std::vector<SeedRange> both = seeds;
    std::ranges::copy(other.seeds, std::back_inserter(both));
    const auto allSeeds = joined(std::move(both));
    if (!allSeeds)
        return fail(allSeeds.error());
    for (const auto& [apgcode, tally] : other.objects) {
        if (const auto own = objects.find(apgcode);
            own != objects.end() && own->second.count > farthest - tally.count)
            return fail(
                Text::tr("the count of %1 would pass the limit of 2^62").arg(quoted(toQString(apgcode))));
    }
    seeds = *allSeeds;
    for (const auto& [apgcode, tally] : other.objects) {
        Tally& sum = objects[apgcode];
        sum = {sum.count + tally.count, std::min(sum.seed, tally.seed)};
    }
    unsettled = std::min(unsettled + other.unsettled, soups());
    exploded = std::min(exploded + other.exploded, unsettled);
    std::ranges::copy(other.unsettledSeeds, std::back_inserter(unsettledSeeds));
    std::ranges::sort(unsettledSeeds);
    unsettledSeeds.resize(std::min(unsettledSeeds.size(), mostUnsettledSeeds));
    return {};
}

JsonObject writeSearchResults(const SearchResults& results)
{
    std::vector<Json> seeds;
    seeds.reserve(results.seeds.size());
    for (const SeedRange& range : results.seeds)
        seeds.push_back(Json::list({range.first, range.last}));
    std::vector<Json> finds;
    for (const Find& find : results.finds()) {
        JsonObject json;
        json.add("apgcode", find.apgcode).addUnlessEmpty("name", find.name);
        json.add("count", Json::wideInteger(find.tally.count)).add("seed", find.tally.seed);
        // A rule's whole file would follow every soup.
        const std::string rle =
            writeRle({searchSoup(find.tally.seed, results.rule, results.symmetry)})->toStdString();
        json.add("soup", rle.substr(0, rle.find("@RULE")));
        finds.push_back(json.line());
    }
    return JsonObject()
        .add("format", formatName)
        .add("version", results.symmetry == 0 && results.rule.fitsFirstVersion() ? 1 : searchVersion)
        .add("rule", results.rule.text())
        .add("symmetry", soupSymmetries()[results.symmetry].name)
        .add("seeds", Json::list(seeds))
        .add("soups", results.soups())
        .add("unsettled", results.unsettled)
        .add("exploded", results.exploded)
        .add("unsettledSeeds", Json::list({results.unsettledSeeds.begin(), results.unsettledSeeds.end()}))
        .add("finds", Json::list(finds));
}

Result<SearchResults> readSearchResults(const std::string& text, const RuleShelf& shelf)
{
    const std::string_view whole = trimmed(text);
    if (const auto first = trimmed(whole.substr(0, whole.find('\n')));
        !first.starts_with('{') || !first.ends_with('}'))
        return readOne(text, shelf);
    std::optional<SearchResults> all;
    qint64 number = 1;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1, ++number) {
        end = std::min(text.find('\n', start), text.size());
        const auto line = std::string_view{text}.substr(start, end - start);
        if (trimmed(line).empty())
            continue;
        const auto part = readOne(line, shelf);
        if (!part) {
            Error error = part.error();
            error.line = number;
            return fail(error);
        }
        if (!all) {
            all = *part;
            continue;
        }
        const auto merged = all->merge(*part);
        if (!merged)
            return fail(merged.error().cause, number);
    }
    return std::move(*all);
}

} // namespace gridcade::life
