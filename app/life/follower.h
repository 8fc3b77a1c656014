#pragma once

#include "app/model/life/life_session.h"
#include "app/ui/canvas/canvas.h"

namespace gridcade::app {

/// Decides when the view moves with the pattern. While it follows, the whole pattern stays in view.
class Follower : public QObject {
    Q_OBJECT
public:
    Follower(Canvas& canvas, const LifeSession& session);

    bool isFollowing() const { return m_isFollowing; }
    void setFollowing(bool following);

Q_SIGNALS:
    void followingChanged(bool isFollowing);

private:
    void followPattern();
    void holdStillForEdit();

    Canvas& m_canvas;
    const editor::LifeDocument& m_document;
    bool m_isFollowing = false;
};

} // namespace gridcade::app
