#include "core/level/pack.h"

#include "core/level/level_json.h"

namespace gridcade {

LevelPack readPack(const JsonValue& root)
{
    checkVersion(root, Text::tr("pack"), packVersion);
    LevelPack pack{readCredits(root)};
    const auto levels = root.required("levels").items();
    if (levels.empty() || levels.size() > mostPackLevels)
        root["levels"].refuse(
            Text::tr("a pack holds from 1 to %1 levels, not %2").arg(mostPackLevels).arg(levels.size()));
    for (const JsonValue& level : levels) {
        if (!root.hasFailed())
            pack.levels.push_back(readLevel(level).level);
    }
    pack.extras = root.extras();
    return pack;
}

QByteArray packToJson(const LevelPack& pack)
{
    std::string levels;
    int version = 1;
    for (const Level& level : pack.levels) {
        levels += (levels.empty() ? "\n    " : ",\n    ") + nestedLevel(level, 2);
        version = std::max(version, versionOf(level));
    }
    JsonObject root;
    writeCredits(pack.credits, root.add("format", packFormat).add("version", version));
    return root.add(Extras{{"levels", '[' + levels + "\n  ]"}}).add(pack.extras).document();
}

QStringList problems(const LevelPack& pack)
{
    QStringList texts;
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
        for (const Problem& problem : problems(pack.levels[index]))
            texts << Text::tr("Level %1: %2").arg(index + 1).arg(problem.text);
    }
    return texts;
}

} // namespace gridcade
