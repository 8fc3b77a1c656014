#pragma once

#include <QString>

namespace gridcade::editor {

/// Stands on both sides of a key's label in a hint. It is a control character, so no label holds it.
constexpr QChar keyCapMark = u'\x1F';

/// Marks a key's label, so that the line under the board draws it as a key cap.
inline QString asKeyCap(const QString& label)
{
    return keyCapMark + label + keyCapMark;
}

/// Returns a hint as plain text.
inline QString withoutKeyCaps(QString hint)
{
    return hint.remove(keyCapMark);
}

} // namespace gridcade::editor
