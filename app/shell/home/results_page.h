#pragma once

#include "app/model/storage/result_tables.h"
#include "app/ui/services.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace gridcade::app {

/// One level's table of results, with the chosen one ready to be watched or beaten.
class ResultsPage final : public QWidget {
    Q_OBJECT
public:
    explicit ResultsPage(Services& services);

    /// Starts at `chosen`, or at the best result if that is null.
    void showLevel(const Level& level, const SharedResult* chosen);

Q_SIGNALS:
    void watchWanted(const gridcade::SharedResult& result);
    void beatWanted(const gridcade::SharedResult& result);
    void backWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeChosenCard();
    void fillTable();
    void showChosen();
    void offerToRemove(QPoint place);
    const TableEntry& chosen() const;

    Services& m_services;
    Level m_level;
    std::unique_ptr<Preview> m_preview;
    /// If it is empty, the page asks to be left.
    std::vector<TableEntry> m_entries;
    TableEntry m_wanted;

    QLabel* m_title;
    QLabel* m_about;
    QWidget* m_picture;
    QLabel* m_headline;
    QWidget* m_stars;
    QLabel* m_details;
    QPushButton* m_beat;
    QTreeWidget* m_table;
};

} // namespace gridcade::app
