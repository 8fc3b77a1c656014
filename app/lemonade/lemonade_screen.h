#pragma once

#include "app/lemonade/business_controls.h"
#include "app/lemonade/day_controls.h"
#include "app/lemonade/editing/town_aids.h"
#include "app/lemonade/retro_controls.h"
#include "app/lemonade/summer/summer_controls.h"
#include "app/lemonade/summer/town_cards.h"
#include "app/lemonade/town_camera.h"
#include "app/lemonade/town_sound.h"
#include "app/ui/canvas/cards.h"
#include "app/ui/screen.h"

namespace gridcade::app {

/// Shows a LemonadeSession. It keeps the scene, the bar and the panel in step with the session, plays the
/// sounds, and leaves the player's input to the controls for the rules in play.
class LemonadeScreen final : public Screen {
    Q_OBJECT
public:
    LemonadeScreen(LemonadeSession& session, const ScreenContext& context);

    LemonadeSession& session() const { return m_session; }
    CommandRegistry& commands() const { return m_services.commands; }
    TownScene& scene() { return m_scene; }
    Canvas& board() const { return m_canvas; }
    DayControls& dayControls() { return m_day; }
    Cards& cards() { return m_cards; }
    BusinessControls& businessControls() { return m_business; }
    RetroControls& retroControls() { return m_retro; }
    SummerControls& summerControls() { return m_summer; }
    /// Returns the controls for the rules in play, or null while there is nothing to play.
    PlayControls* controls();
    void focusBoard() const { m_canvas.setFocus(); }

    BoardPainter& painter() override { return m_scene.painter(); }
    QWidget* makeBar() override;
    QWidget* makeFooter() override;
    QWidget* makePanel() override;
    QWidget* makeEditorBar() override { return m_aids.makeBar(commands()); }
    QWidget* cover() override { return m_summer.cover(); }
    bool showsDescription() const override { return m_cards.isOpen(); }
    QString keyHints() const override { return m_hints; }
    QString status() const override { return m_status; }
    void setEditing(bool editing) override;
    QList<QObject*> commandTargets() override;
    void pressPointer(QPointF point) override;
    void movePointer(QPointF point) override;

    bool isMoving() const override { return m_session.isMoving(); }
    double ticksPerSecond() const override { return m_session.ticksPerSecond(); }
    void tick() override { m_session.tick(); }
    void frame(double fraction) override;

Q_SIGNALS:
    /// Anything that the bar or the panel shows may have changed. The passing of time never sends this.
    void gameChanged();
    /// The day has moved on, which changes only the running figures.
    void figuresChanged();
    void gameMenuWanted();

private:
    void beginPhase();
    void followEvents(const std::vector<lemonade::Event>& events);
    void showEverything();
    void showTip();
    void updateHints();
    void updateStatus();

    LemonadeSession& m_session;
    Services& m_services;
    Canvas& m_canvas;
    Cards m_cards{m_canvas};
    TownScene m_scene;
    TownCamera m_camera{m_scene, m_canvas};
    BusinessControls m_business;
    DayControls m_day{{m_session, m_scene, m_canvas, m_services}, m_business, m_cards};
    RetroControls m_retro;
    TownAids m_aids;
    SummerControls m_summer{{m_session, m_scene, m_canvas, m_services}};
    TownCards m_townCards{*this};
    TownSound m_sound{{m_session, m_scene, m_canvas, m_services}};
    QString m_hints;
    QString m_status;
    bool m_hasTickedSinceFrame = false;
};

} // namespace gridcade::app
