#pragma once

#include "app/model/life/pattern_library.h"
#include "editor/documents/patch.h"

#include <QTreeWidget>

namespace gridcade::app {

/// Shows the library shelf by shelf, or what a search finds in it. A picture is drawn, and a file read, only
/// when its row first comes into a shelf that is open.
class LibraryTree : public QTreeWidget {
    Q_OBJECT
public:
    explicit LibraryTree(PatternLibrary& library);

    /// These brushes stand above the shelves. Each has its picture at the same index.
    void setBrushes(std::vector<editor::PaletteEntry> brushes, QList<QIcon> pictures);
    /// With no words, it shows the shelves again.
    void search(const QString& words);
    void chooseItemAt(const QString& path);

    /// Each of these three returns nothing unless the chosen row is of its kind.
    std::optional<int> chosenItem() const;
    const editor::PaletteEntry* chosenBrush() const;
    QString chosenOwnFolder() const;

private:
    void refill();
    QTreeWidgetItem* shelfAt(const QString& folder, const QStringList& names);
    void addRow(int index, QTreeWidgetItem* shelf);
    void drawPicturesOn(const QTreeWidgetItem& shelf);
    void showPicture(int index, const life::Snapshot* pattern);

    PatternLibrary& m_library;
    std::vector<editor::PaletteEntry> m_brushes;
    QList<QIcon> m_brushPictures;
    QString m_words;
    QHash<QString, QTreeWidgetItem*> m_shelves;
    QSet<QString> m_openShelves;
    QHash<int, QTreeWidgetItem*> m_rows;
    QHash<int, QIcon> m_pictures;
};

} // namespace gridcade::app
