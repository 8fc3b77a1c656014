#pragma once

#include <QListWidget>

namespace gridcade::editor {

/// Pictures with names under them, three to a row, with headings between them if need be. A long name
/// takes two lines.
class PictureList final : public QListWidget {
public:
    explicit PictureList(const QString& name);

    /// These two are called before anything is added. Large pictures go two to a row.
    void makeRoomForLongNames();
    void showLargePictures();

    QListWidgetItem* add(const QIcon& picture, const QString& name);
    QListWidgetItem* addDrawnLater(std::function<QIcon()> draw, const QString& name);
    /// A heading has a row to itself, and neither the pointer nor the keys stop on it.
    void addHeading(const QString& text);

private:
    QListWidgetItem* append(QListWidgetItem* item);

    int m_itemWidth = 78;
};

} // namespace gridcade::editor
