#pragma once

#include <QLabel>
#include <QListWidget>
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

/// Pictures with names under them, three to a row.
class PictureList final : public QListWidget {
public:
    explicit PictureList(const QString& name)
    {
        setAccessibleName(name);
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setIconSize({52, 52});
        setVerticalScrollMode(ScrollPerPixel);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    QListWidgetItem* add(const QIcon& picture, const QString& name)
    {
        auto* item = new QListWidgetItem(picture, name, this);
        item->setSizeHint({78, 63 + fontMetrics().height()});
        return item;
    }
};

} // namespace gridcade::editor
