#pragma once

#include <QLabel>
#include <QPushButton>

// The few kinds of control that the editor's pages share.
namespace gridcade::editor {

/// The label wraps, and never reads its text as markup.
inline QLabel* makeNote(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

/// A click on the button leaves the keys with the board.
inline QPushButton* makeButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    return button;
}

} // namespace gridcade::editor
