#pragma once

#include "app/lemonade/editing/scenario/town_tester.h"

#include <QWidget>

namespace gridcade::editor {
class EditorPanel;
}

namespace gridcade::app {

class CommandRegistry;
class EditorView;
struct CommandScope;

/// The foot of a town's panel. It opens the scenario form and the test, and keeps the panel from calling a
/// town ready whose goals are untested or unfair.
class ScenarioButtons : public QWidget {
    Q_OBJECT
public:
    ScenarioButtons(EditorView& view, editor::EditorPanel& panel);

    void editScenario();
    void testTown();

protected:
    void showEvent(QShowEvent* /*event*/) override { m_tester.setWatching(true); }
    void hideEvent(QHideEvent* event) override;

private:
    QString caveat() const;

    EditorView& m_view;
    editor::TownDocument& m_document;
    TownTester m_tester;
};

void registerScenarioCommands(CommandRegistry& registry, const CommandScope& scope);

} // namespace gridcade::app
