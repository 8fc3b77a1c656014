#pragma once

#include <QWidget>

class QPushButton;

namespace gridcade::app {

class CommandRegistry;
class CountyMap;
class SummerControls;

/// The summer's map, with the company above it and the chosen town beside it.
class MapPage final : public QWidget {
    Q_OBJECT
public:
    MapPage(SummerControls& controls, CommandRegistry& commands);

    /// This needs a summer.
    void refresh();

private:
    SummerControls& m_controls;
    CommandRegistry& m_commands;
    CountyMap* m_map;
    QWidget* m_company;
    QWidget* m_town;
    QPushButton* m_travel;
    QPushButton* m_back;
    QPushButton* m_ending;
};

} // namespace gridcade::app
