#pragma once

#include "app/ui/editing/editor_items.h"
#include "editor/lemonade/inspect_tool.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace gridcade::editor {
class NumberField;
}

namespace gridcade::app {

class EditorView;
class InspectorChoice;

/// Shows what the Inspect tool is on, and marks it on the map.
class InspectorPage : public QWidget {
    Q_OBJECT
public:
    /// Both outlive the page.
    InspectorPage(EditorView& view, const editor::InspectTool& tool);

protected:
    void focusInEvent(QFocusEvent* event) override;
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    /// What Esc goes back to.
    struct BeforeTyping {
        QString name;
        int undoIndex = 0;
    };

    QWidget* makeFields();
    QWidget* makeSizeRow();
    QWidget* makeRentRow();
    QWidget* makeButtons();

    void followTool();
    void startTyping();
    void typeName(const QString& text);
    void cancelTyping();
    /// Returns whether the event has been used, so that the name field must not get it.
    bool filterNameEvent(const QEvent& event);
    void refresh();
    void showGround();
    void showObject(const lemonade::TownObject& object);
    void showThumbnails(const lemonade::TownObject& object);
    /// Shows why a change was refused, and the values that still hold.
    void report(const Result<void>& outcome);

    EditorView& m_view;
    const editor::InspectTool& m_tool;
    editor::Inspection& m_inspection;
    std::unique_ptr<RegionItem> m_mark;

    QLabel* m_help;
    QWidget* m_fields = nullptr;
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_place;
    QLineEdit* m_name;
    QLabel* m_note;
    QLabel* m_refusal;
    InspectorChoice* m_look = nullptr;
    InspectorChoice* m_facing = nullptr;
    QSpinBox* m_width;
    QSpinBox* m_depth;
    editor::NumberField* m_rent;
    QPushButton* m_changeType;
    QPushButton* m_delete;
    QWidget* m_lookRow = nullptr;
    QWidget* m_facingRow = nullptr;
    QWidget* m_sizeRow = nullptr;
    QWidget* m_rentRow = nullptr;
    /// The thumbnails show this, so typing a name does not draw them again.
    std::optional<lemonade::TownObject> m_drawn;
    /// It is empty until something is typed in the name field.
    std::optional<BeforeTyping> m_beforeTyping;
    /// The name field has been given the keys, but the user has not yet done anything in it.
    bool m_isNameUntouched = false;
};

} // namespace gridcade::app
