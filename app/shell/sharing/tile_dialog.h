#pragma once

#include "core/level/tiled/tile_mapping.h"

#include <QDialog>

class QListWidget;
class QPushButton;
class QTreeWidget;

namespace gridcade::app {

/// Asks what each unknown tile of a Tiled map is. Each starts with our guess, or as left out.
class TileDialog : public QDialog {
    Q_OBJECT
public:
    TileDialog(const std::vector<tiled::UnknownTile>& unknown, QWidget* parent);

    const std::map<QString, tiled::Kind>& chosen() const { return m_chosen; }

private:
    void listTiles(const std::vector<tiled::UnknownTile>& unknown);
    void listKinds();
    void answerSelected();

    std::map<QString, tiled::Kind> m_chosen;
    QTreeWidget* m_tiles;
    QListWidget* m_kinds;
    QPushButton* m_open;
};

} // namespace gridcade::app
