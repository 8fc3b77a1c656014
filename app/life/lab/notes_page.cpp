#include "app/life/lab/workbench.h"
#include "app/life/life_screen.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/widgets.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace gridcade::app {
namespace {

/// Shows and edits a pattern's comments.
class NotesPage final : public LabPage {
public:
    explicit NotesPage(LifeScreen& screen) : m_document(screen.session().document())
    {
        m_text->setAccessibleName(Lab::tr("The pattern's notes"));
        m_text->setPlaceholderText(
            Lab::tr("Say what this pattern is. The notes are saved and shared with it."));
        m_text->setTabChangesFocus(true);
        m_text->setUndoRedoEnabled(false);
        m_showsCommands->setFocusPolicy(Qt::TabFocus);
        m_showsCommands->setToolTip(
            Lab::tr("These set the zoom, the speed and the labels, here and on a forum"));
        QPushButton* copy = textButton("copy", Lab::tr("Copy for a forum"));
        bindButton(*copy, screen.commands(), "life.copyForForum");
        columnOf({m_text, m_showsCommands, copy}, this)->setContentsMargins(0, 6, 0, 0);
        setFocusProxy(m_text);

        connect(m_text, &QPlainTextEdit::textChanged, this, &NotesPage::apply);
        connect(m_showsCommands, &QCheckBox::toggled, this, &NotesPage::refresh);
        connect(&m_document, &editor::Document::changed, this, [this] {
            if (isVisible() && !m_document.isInGesture())
                refresh();
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh()
    {
        const Level& level = m_document.level();
        const QString words = descriptionOf(level);
        m_showsCommands->setVisible(m_showsCommands->isChecked() || words != level.credits.description);
        const QString text = m_showsCommands->isChecked() ? level.credits.description : words;
        if (text == m_text->toPlainText())
            return;
        const QSignalBlocker blocker(m_text);
        m_text->setPlainText(text);
        if (m_text->hasFocus())
            m_text->moveCursor(QTextCursor::End);
    }

    void apply()
    {
        Level level = m_document.level();
        if (m_showsCommands->isChecked())
            level.credits.description = m_text->toPlainText();
        else
            setDescription(level, m_text->toPlainText());
        m_document.replace(std::move(level), Lab::tr("Change the notes"), true);
    }

    editor::LifeDocument& m_document;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QCheckBox* m_showsCommands = new QCheckBox(Lab::tr("Edit the viewer's commands too"));
};

} // namespace

LabPage* makeNotesPage(LifeScreen& screen)
{
    return new NotesPage(screen);
}

} // namespace gridcade::app
