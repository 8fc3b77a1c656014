#include "tests/window/access/key_clashes.h"

#include "app/ui/commands/command_registry.h"
#include "app/ui/commands/key_bindings.h"
#include "editor/command_ids.h"

#include <QAbstractButton>
#include <QGroupBox>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QTabBar>

namespace gridcade::test {
namespace {

/// Returns the texts in which an & marks a key.
QStringList markedTextsOf(const QWidget& widget)
{
    QStringList texts;
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        texts << button->text();
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->buddy())
        texts << label->text();
    if (const auto* group = qobject_cast<const QGroupBox*>(&widget))
        texts << group->title();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int index = 0; index < tabs->count(); ++index)
            texts << tabs->tabText(index);
    }
    // A hidden menu still takes its key.
    if (qobject_cast<const QMenuBar*>(&widget)) {
        for (const QAction* title : widget.actions())
            texts << title->text();
    }
    return texts;
}

} // namespace

QStringList keyClashesIn(const QWidget& window, const app::CommandRegistry& commands)
{
    QMap<QString, QStringList> claims;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        for (const QString& text : markedTextsOf(*widget))
            claims[QKeySequence::mnemonic(text).toString()] << text;
    }
    claims.remove({});

    QStringList clashes;
    for (const app::Command& command : commands.all()) {
        if (!qobject_cast<const QMainWindow*>(&window) || !commands.isEnabled(command))
            continue;
        const QList<app::Key> keys = commands.bindings().keysOf(command);
        for (const app::Key& key : keys) {
            if (claims.contains(key.toText()))
                claims[key.toText()] << command.id;
        }
        // Commands may share a key on purpose, as long as each has one that reaches it. Life takes both
        // keys for using a tool, and the editor then offers them with Shift.
        if (!keys.isEmpty() && command.id != editor::ids::use && commands.freeKeyLabel(command).isEmpty())
            clashes << QString("other commands take every key of %1").arg(command.id);
    }
    for (const auto& [key, claimants] : claims.asKeyValueRange()) {
        if (claimants.size() > 1)
            clashes << QString("%1 is claimed by %2").arg(key, claimants.join(" and "));
    }
    return clashes;
}

} // namespace gridcade::test
