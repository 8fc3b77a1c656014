#pragma once

#include "editor/controller.h"
#include "editor/documents/stamp_folder.h"
#include "editor/panels/picture_list.h"

#include <QHash>
#include <QTimer>

namespace gridcade::editor {

/// Where one game's stamps are kept, a file each, and how the app draws one.
struct StampShelf {
    StampFolder folder;
    std::function<QIcon(const Level&)> picture;
    /// If there is one, it is used instead.
    std::function<QIcon(const Cutting&, QSize)> largePicture;
};

/// Asks before it deletes the stamp's file. The error is a sentence.
Result<void> askToDeleteStamp(const QString& path, QWidget* parent);

/// The user's own stamps, which every level of the game shares, and those that come with the game.
class StampPage : public QWidget {
    Q_OBJECT
public:
    StampPage(Controller& controller, StampShelf shelf);
    ~StampPage() override;

Q_SIGNALS:
    void picked();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listFiles();
    void listShipped();
    void drawNextPicture();
    Result<Cutting> read(const QString& path) const;
    QIcon pictureOf(const Cutting& cutting) const;
    void take(const QListWidgetItem* item);
    void keep();
    void rename(QListWidgetItem* item);
    void remove();

    Controller& m_controller;
    StampShelf m_shelf;
    PictureList* m_list;
    /// Pictures are drawn one at a time, so that the page shows at once. They are kept by their files'
    /// stamps.
    QTimer m_drawing;
    int m_nextToDraw = 0;
    QHash<QString, QIcon> m_pictures;
};

} // namespace gridcade::editor
