#pragma once

#include "app/lemonade/drawing/town_scene.h"
#include "app/model/lemonade/lemonade_session.h"
#include "app/ui/services.h"

namespace gridcade::app {

/// What the controls of a town work with. All of it outlives them.
struct ControlsContext {
    LemonadeSession& session;
    TownScene& scene;
    Canvas& canvas;
    Services& services;
};

/// The target of the commands for playing a town. It passes what the player asks for to the session, and
/// tells the player how that went. This class has what both sets of rules share, and each set derives its
/// own.
class PlayControls : public QObject {
    Q_OBJECT
public:
    explicit PlayControls(const ControlsContext& context) : m_context(context) {}

    LemonadeSession& session() const { return m_context.session; }

    /// These three ask first if the player would lose something.
    void moveOn();
    void startBusiness(bool isEndless);
    void startRetro(int players);
    void playOn() { reportRefusal(session().playOn()); }

    virtual void changePrice(int steps) = 0;
    void followNextWalker();
    /// Returns whether the player is following someone or placing signs.
    virtual bool canDismiss() const;
    virtual void dismiss();
    virtual void pressPointer(QPointF point);
    virtual void movePointer(QPointF /*point*/) {}

    /// Tells the scene what to show of the game as it now stands.
    virtual void updateScene() = 0;
    virtual QString keyHints() const = 0;
    /// Returns the line of help over the board, if there is one.
    virtual QString tip() const = 0;

Q_SIGNALS:
    /// Something has changed that is shown but is no part of the game, such as the tab in front.
    void viewChanged();
    void gameMenuWanted();

protected:
    TownScene& scene() const { return m_context.scene; }
    Canvas& canvas() const { return m_context.canvas; }
    const CommandRegistry& commands() const { return m_context.services.commands; }

    /// Confirms a choice with its sound, or says why it was refused.
    void report(const Result<void>& result, Sound sound = Sound("common/confirm"));
    /// Is for a step to another phase, which has a sound of its own.
    void reportRefusal(const Result<void>& result);
    /// Returns true at once if `loss` is empty, and otherwise asks the player.
    bool agreesTo(const QString& loss) const;
    void showTownOrDay(const Dressing& dressing);
    QString priceHint() const;
    QString paceHints() const;

private:
    /// Says that today's order would fail, unless that has just been said. Returns whether it spoke.
    bool warnsOfOrder();

    ControlsContext m_context;
    QString m_orderWarning;
};

} // namespace gridcade::app
