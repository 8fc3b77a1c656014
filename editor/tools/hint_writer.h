#pragma once

#include "editor/surface.h"

#include <QCoreApplication>
#include <QStringList>
#include <span>

namespace gridcade::editor {

/// Puts the keys of these commands in place of %1, %2 and so on. It returns nothing if one of them has no
/// key.
QString withKeys(const Surface& surface, const QString& pattern, const QStringList& commandIds);

/// Joins the labels of several keys, and names the modifiers that they share once, as in "Shift+Up/Down".
QString joinKeyLabels(const QStringList& labels);

/// Words the hints that tools share, with the keys now in force. A hint whose command has no key is empty.
class HintWriter {
    Q_DECLARE_TR_FUNCTIONS(HintWriter)
public:
    /// `useKey` is the label of the key that uses the tool, which depends on the keys that the game has
    /// taken.
    HintWriter(const Surface& surface, QString useKey) : m_surface(surface), m_useKey(std::move(useKey)) {}

    QString withKeys(const QString& pattern, const QStringList& commandIds) const;
    QString withUseKey(const QString& pattern) const;
    /// Puts the keys of all these commands in place of %1.
    QString withAllKeys(const QString& pattern, std::span<const char* const> commandIds) const;

    QString pressTwice() const;
    QString palette() const;
    QStringList turning() const;

private:
    const Surface& m_surface;
    QString m_useKey;
};

} // namespace gridcade::editor
