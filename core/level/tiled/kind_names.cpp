#include "core/level/tiled/kind_names.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <set>

namespace gridcade::tiled {
namespace {

constexpr qsizetype longestKindName = 128;

/// Each row has the name of a kind, and then other words for it.
constexpr std::array synonyms{
    "grass lawn meadow turf",
    "pavement sidewalk path footpath paving cobble cobblestone plaza",
    "road street asphalt highway",
    "crossing crosswalk zebra",
    "sand beach desert dirt dune",
    "quicksand mud swamp marsh bog",
    "water river lake sea ocean pond canal",
    "footbridge bridge",
    "rails rail railway railroad",
    "pier dock jetty",
    "field farmland crop wheat",
    "house home cottage building",
    "shop store",
    "office skyscraper",
    "apartments apartment",
    "tree forest oak pine conifer birch",
    "palm palm-tree",
    "hedge bush shrub",
    "flowers flower flowerbed",
    "rock boulder",
    "lamp lamppost streetlight street-light street-lamp",
    "boat ship",
    "wheel ferris-wheel",
};

/// Among other words, these of our names usually mean something else.
constexpr std::array vagueWords{"stand", "pitch", "stage", "wheel", "flag", "crossing"};

/// With one of these words a name is that of a marker, or of a part of a thing.
constexpr std::array disowningWords{"door",  "roof",     "wall",      "window",   "shadow", "sign", "spawn",
                                    "exit",  "entrance", "trigger",   "collider", "mask",   "icon", "key",
                                    "enemy", "player",   "collision", "to",       "no",     "not"};

constexpr std::array namingProperties{"type", "class", "kind", "name", "terrain", "material", "surface"};

const QHash<QString, Kind>& kindsByName()
{
    static const QHash<QString, Kind> kinds = [] {
        QHash<QString, Kind> all;
        for (Kind kind = 0; kind < kindCount(); ++kind)
            all.insert(toQString(nameOf(kind)), kind);
        return all;
    }();
    return kinds;
}

std::optional<Kind> kindCalled(const QString& word)
{
    static const QHash<QString, Kind> kinds = [] {
        QHash<QString, Kind> all = kindsByName();
        for (const char* vague : vagueWords)
            all.remove(vague);
        for (const char* row : synonyms) {
            const QStringList words = QString(row).split(' ');
            for (const QString& synonym : words.sliced(1))
                all.insert(synonym, kindsByName().value(words.first(), leftOut));
        }
        return all;
    }();
    for (const char* ending : {"", "s", "es"}) {
        const QLatin1String plural(ending);
        if (word.endsWith(plural) && kinds.contains(word.chopped(plural.size())))
            return kinds[word.chopped(plural.size())];
    }
    return std::nullopt;
}

QStringList wordsOf(const QString& name)
{
    static const QRegularExpression gap(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = name.left(longestKindName).split(gap, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

std::optional<Kind> guessFromProperties(const Properties& properties)
{
    for (const char* name : namingProperties) {
        const auto found = properties.find(name);
        if (const auto kind = found == properties.end() ? std::nullopt : guessFromName(found->second))
            return kind;
    }
    QStringList flags;
    for (const auto& [name, value] : properties) {
        if (value == "true")
            flags << (name.startsWith("is") ? name.sliced(2) : name);
    }
    return guessFromName(flags.join(' '));
}

} // namespace

std::optional<Kind> kindNamed(const QString& name)
{
    const auto found = kindsByName().find(name.left(longestKindName).trimmed().toLower());
    return found == kindsByName().end() ? std::nullopt : std::optional(*found);
}

std::optional<Kind> guessFromName(const QString& name)
{
    const QStringList words = wordsOf(name);
    if (std::ranges::any_of(disowningWords, [&](const char* word) { return words.contains(word); }))
        return std::nullopt;
    std::set<Kind> kinds;
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (const auto ofTwo = kindCalled(words[at] + '-' + words.value(at + 1))) {
            kinds.insert(*ofTwo);
            ++at;
        } else if (const auto ofOne = kindCalled(words[at])) {
            kinds.insert(*ofOne);
        }
    }
    // A tree on grass is a tree.
    if (!kinds.empty() && *kinds.rbegin() >= firstObjectKind)
        kinds.erase(kinds.begin(), kinds.lower_bound(firstObjectKind));
    return kinds.size() == 1 ? std::optional(*kinds.begin()) : std::nullopt;
}

std::optional<Kind> guessFromTile(const TilesetTile& tile)
{
    for (const auto& kind :
         {guessFromName(tile.type), guessFromProperties(tile.properties),
          guessFromName(QFileInfo(tile.picture).baseName()), guessFromName(tile.terrain)}) {
        if (kind)
            return kind;
    }
    return std::nullopt;
}

} // namespace gridcade::tiled
