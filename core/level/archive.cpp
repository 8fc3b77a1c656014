#include "core/level/archive.h"

#include "core/base/deflate.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/life/formats/pattern_file.h"

#include <QFileInfo>

namespace gridcade {
namespace {

struct ArchivedText {
    QString name;
    std::string text;
};

/// An archive's files, sorted by what they are for.
struct Contents {
    std::vector<ArchivedText> patterns;
    std::vector<life::CarriedRule> rules;
    QStringList scripts;
};

Result<Contents> sorted(std::vector<ZipEntry>&& entries)
{
    Contents contents;
    qsizetype room = largestFile;
    for (auto& [name, packed] : entries) {
        const QFileInfo file(name);
        const QString suffix = file.suffix().toLower();
        if (packed.isEmpty() || file.fileName().startsWith('.'))
            continue;
        if (QStringList{"lua", "py", "pl"}.contains(suffix)) {
            contents.scripts << name;
            continue;
        }
        const auto bytes = isGzipped(packed) ? inflated(packed, room) : packed;
        if (!bytes)
            return fail(Error{.cause = Text::tr("%1: %2").arg(name, bytes.error().cause)});
        room -= bytes->size();
        auto text = decodeText(*bytes);
        packed.clear();
        if (text && !life::nameInRuleFile(*text).empty()) {
            // A .rule file comes before a stray copy of it.
            contents.rules.insert(suffix == "rule" ? contents.rules.begin() : contents.rules.end(),
                                  {std::move(*text), name});
        } else if (text && !QStringList{"htm", "html", "md", "table", "tree"}.contains(suffix)) {
            contents.patterns.push_back({name, std::move(*text)});
        }
    }
    return contents;
}

/// Puts the place inside the archive into the cause, since the caller names the archive itself.
QString causeWithin(const QString& entry, const Error& error)
{
    return fail(error, entry).value().message();
}

} // namespace

Result<Imported> importArchive(const QByteArray& bytes, ImportOptions options)
{
    auto contents = unzip(bytes).and_then(sorted);
    if (!contents)
        return fail(contents.error());
    options.rules.carried = std::move(contents->rules);

    LevelPack pack;
    QStringList warnings;
    QStringList faults;
    QStringList names;
    std::size_t memory = 0;
    for (auto& [name, text] : contents->patterns) {
        if (!options.entry.isEmpty() && options.entry != name && options.entry != QFileInfo(name).fileName())
            continue;
        QStringList own;
        auto pattern = life::readPattern(std::move(text), own, options.rules);
        if (!pattern) {
            if (pattern.error().cause != life::noPatternFound())
                faults << causeWithin(name, pattern.error());
            continue;
        }
        memory += pattern->snapshot.cells.bytes();
        if (pack.levels.size() == mostPackLevels || memory > life::memoryLimit)
            return fail(Text::tr("the zip archive passes the limit of %1 patterns or of %2 MB of cells")
                            .arg(mostPackLevels)
                            .arg(life::memoryLimit >> 20));
        if (pattern->credits.title.isEmpty())
            pattern->credits.title = QFileInfo(name).fileName();
        pack.levels.push_back({pattern->snapshot, pattern->credits});
        names << name;
        for (const QString& warning : own)
            warnings << Text::tr("%1: %2").arg(name, warning);
    }
    if (pack.levels.empty() && !faults.isEmpty())
        return fail(faults.front());
    if (pack.levels.empty() && !options.entry.isEmpty())
        return fail(Text::tr("the zip archive holds no pattern called %1").arg(quoted(options.entry)));
    if (pack.levels.empty())
        return fail(contents->scripts.isEmpty()
                        ? Text::tr("the zip archive holds no Life pattern")
                        : Text::tr("the zip archive holds only scripts, which are never run"));
    if (!contents->scripts.isEmpty())
        warnings << Text::tr("the script %1 was not run").arg(quoted(contents->scripts.front()));
    Imported imported{.loaded = {.warnings = faults + warnings}, .entries = names};
    if (pack.levels.size() == 1)
        imported.loaded.level = std::move(pack.levels.front());
    else
        imported.pack = std::move(pack);
    return imported;
}

} // namespace gridcade
