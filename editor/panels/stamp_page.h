#pragma once

#include "editor/controller.h"
#include "editor/panels/controls.h"

#include <QDir>

namespace gridcade::editor {

/// Where one game's stamps are kept, a file each, and how the app draws one.
struct StampShelf {
    QDir folder;
    std::function<QIcon(const Level&)> picture;
};

/// The user's own stamps, which every level of the game shares.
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
    Result<Cutting> read(const QString& path) const;
    QIcon pictureOf(const Cutting& cutting) const;
    QString pathFor(const QString& name, const QString& suffix) const;
    void take(const QListWidgetItem* item);
    void keep();
    void rename(QListWidgetItem* item);
    void remove();

    Controller& m_controller;
    StampShelf m_shelf;
    PictureList* m_list;
};

} // namespace gridcade::editor
