#include "app/life/follower.h"

namespace gridcade::app {

Follower::Follower(Canvas& canvas, const LifeSession& session)
    : m_canvas(canvas), m_document(session.document())
{
    connect(&session, &LifeSession::patternChanged, this, &Follower::followPattern);
    connect(&m_document, &editor::Document::changed, this, &Follower::holdStillForEdit);
}

void Follower::setFollowing(bool following)
{
    m_isFollowing = following;
    if (following)
        m_canvas.fit();
    Q_EMIT followingChanged(following);
}

void Follower::followPattern()
{
    if (!m_isFollowing)
        return;
    // The view is no longer fitted once the user has moved it, and that ends following.
    if (!m_canvas.isFitted())
        setFollowing(false);
    else if (!m_document.isInGesture())
        m_canvas.fit();
}

void Follower::holdStillForEdit()
{
    // A fitted view fits again at any change of size, and would slide from under the stroke.
    if (!m_isFollowing && !m_document.snapshot().rule.isFinite())
        m_canvas.holdStill();
}

} // namespace gridcade::app
