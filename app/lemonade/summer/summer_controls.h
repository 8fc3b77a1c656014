#pragma once

#include "app/lemonade/play_controls.h"

#include <QPointer>

namespace gridcade::app {

class MapPage;

/// The target of the summer's commands. It decides when the map or the ending covers the town, and passes the
/// player's travels to the session.
class SummerControls final : public QObject {
    Q_OBJECT
public:
    explicit SummerControls(const ControlsContext& context);

    bool isInSummer() const { return m_session.summer() != nullptr; }
    /// Returns whether the map or the ending is shown in place of the town.
    bool isCovering() const { return m_view != View::Town && !m_session.isEditing(); }
    bool showsMap() const { return isCovering() && m_view == View::Map; }
    bool canCloseMap() const { return isCovering() && (m_view == View::Ending || !m_session.isOnRoad()); }
    bool canShowEnding() const { return showsMap() && m_session.isOnRoad() && summer().isFinished(); }
    /// Returns null unless isCovering(). The caller becomes the widget's owner.
    QWidget* cover();
    QString keyHints() const;

    /// These three are for the pages, and include the stay in progress.
    const lemonade::Summer& summer() const { return m_summer; }
    lemonade::Company company() const;
    int daysPlayed() const;
    std::size_t chosenTown() const { return m_chosen; }

    void goToSummer();
    void openMap();
    void closeMap();
    void showEnding();
    void choose(std::size_t town);
    void chooseTowards(QPoint direction);
    /// These two ask first if the player would lose something.
    void travel();
    void startNewSummer();

Q_SIGNALS:
    /// What cover() returns has changed.
    void coverChanged();

private:
    enum class View : std::uint8_t { Town, Map, Ending };

    void followSummer();
    void show(View view);
    void refreshPages();
    bool agreesTo(const QString& title, const QString& question, const QString& answer);

    LemonadeSession& m_session;
    Canvas& m_canvas;
    Services& m_services;
    /// The pages show this copy, since the session lets go of its summer a moment before the tab is replaced.
    lemonade::Summer m_summer;
    View m_view = View::Town;
    std::size_t m_chosen = 0;
    QPointer<MapPage> m_map;
    QPointer<QWidget> m_ending;
};

void registerSummerCommands(CommandRegistry& registry);

} // namespace gridcade::app
