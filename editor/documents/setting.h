#pragma once

#include "core/level/level.h"

#include <QStringList>
#include <QVariant>
#include <functional>

namespace gridcade::editor {

/// One field of the level's form.
struct Setting {
    enum class Kind : std::uint8_t {
        Words, ///< It is applied as it is typed.
        Code,  ///< It is applied when it is finished, because half of it means something else.
        Number,
        Cents,
        Flag,
        Choice,
        Heading, ///< It is only a label over the fields that follow.
    };

    QString label;
    Kind kind = Kind::Number;
    int least = 0;
    int most = 0;
    /// A Choice's options, the word for a Number's least value, or a line of help for a Code.
    QStringList names;
    /// The text of the button that agrees to what `set` would cost. If it is empty, the cost is a cut.
    QString agreement;
    std::function<QVariant(const Level&)> get;
    /// Refuses the value, or returns what it would cost. That is empty if nothing is lost.
    std::function<Result<QString>(Level&, const QVariant&)> set;
};

inline Setting heading(const QString& label)
{
    return {.label = label, .kind = Setting::Kind::Heading};
}

/// A setting that is a plain field. `field` takes a Level, const or not, and returns a reference into it.
template <typename Field>
Setting fieldSetting(Setting setting, Field field)
{
    setting.get = [field](const Level& level) { return QVariant::fromValue(field(level)); };
    setting.set = [field](Level& level, const QVariant& value) {
        field(level) = value.value<std::remove_reference_t<decltype(field(level))>>();
        return QString();
    };
    return setting;
}

} // namespace gridcade::editor
