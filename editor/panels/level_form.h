#pragma once

#include "editor/documents/document.h"

#include <QWidget>

class QLabel;

namespace gridcade::editor {

/// The level's title and whatever settings its document offers. Each change is an undo step.
class LevelForm : public QWidget {
    Q_OBJECT
public:
    explicit LevelForm(Document& document);

private:
    QWidget* makeField(const Setting& setting);
    QWidget* makeTextField(const Setting& setting);
    /// Calls `show` with the setting's value, now and after every change to the document.
    void follow(const Setting& setting, QWidget* field, const std::function<void(const QVariant&)>& show);
    void apply(const Setting& setting, const QVariant& value);

    Document& m_document;
    QLabel* m_note;
};

} // namespace gridcade::editor
