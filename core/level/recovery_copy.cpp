#include "core/level/recovery_copy.h"

#include "core/level/level_json.h"

namespace gridcade {
namespace {

constexpr std::string_view recoveryFormat = "gridcade-recovery";
constexpr int recoveryVersion = 1;

} // namespace

Result<RecoveryCopy> readRecoveryCopy(const QByteArray& bytes)
{
    JsonReader reader(bytes.toStdString());
    const JsonValue root = reader.root();
    if (!hasFormat(root, recoveryFormat))
        root.refuse(Text::tr("this is not a recovery copy"));
    checkVersion(root, Text::tr("copy"), recoveryVersion);
    RecoveryCopy copy{readLevel(root.required("level")).level, root["path"].text(), root["stamp"].text()};
    if (const auto& error = reader.error())
        return fail(*error);
    return copy;
}

QByteArray writeRecoveryCopy(const RecoveryCopy& copy)
{
    JsonObject root;
    root.add("format", recoveryFormat).add("version", recoveryVersion);
    root.addUnlessEmpty("path", copy.path).addUnlessEmpty("stamp", copy.stamp);
    return root.add(Extras{{"level", nestedLevel(copy.level, 1)}}).document();
}

} // namespace gridcade
