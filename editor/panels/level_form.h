#pragma once

#include "editor/documents/document.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace gridcade::editor {

/// The level's title and whatever settings its document offers. Each change is an undo step, and one that
/// would cut something off or scramble it waits to be confirmed.
class LevelForm : public QWidget {
    Q_OBJECT
public:
    /// Each of `commands` gets a button.
    LevelForm(Document& document, const QList<QAction*>& commands);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    void refresh();
    void rebuild(const std::vector<Setting>& settings);
    QWidget* makeField(const Setting& setting);
    QWidget* makeTextField(const Setting& setting);
    QWidget* makeNumberField(const Setting& setting);
    /// Calls `show` with the setting's value at every refresh.
    void follow(const Setting& setting, QWidget* field, const std::function<void(const QVariant&)>& show);
    void apply(const Setting& setting, const QVariant& value, bool isConfirmed = false);
    void showRefusal(const QString& cause);

    Document& m_document;
    QScrollArea* m_fields;
    QStringList m_labels;
    std::vector<std::function<void()>> m_updates;
    QLabel* m_note;
    QWidget* m_question;
    QPushButton* m_agree;
    std::function<void()> m_confirm;
};

} // namespace gridcade::editor
