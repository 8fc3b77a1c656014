#pragma once

#include "core/lemonade/day/day.h"

#include <QFrame>

class QLabel;
class QProgressBar;

namespace gridcade::app {

class AnswerButton;
class Canvas;
class CommandRegistry;

/// Asks a moment's question at the top or the foot of the board, wherever it hides least of the scene.
class MomentCard final : public QFrame {
public:
    MomentCard(Canvas& canvas, CommandRegistry& commands);

    /// Shows the day's open question, and hides if there is no day or no question.
    void showQuestionOf(const lemonade::Day* day);

private:
    void setMoment(const lemonade::MomentSpec& spec, const lemonade::Scenario& scenario);
    QSize sizeOnBoard() const;
    void place(const lemonade::Day& day);

    Canvas& m_canvas;
    QLabel* m_picture;
    QLabel* m_name;
    QLabel* m_text;
    QLabel* m_seconds;
    QProgressBar* m_timer;
    std::vector<AnswerButton*> m_answers;
    std::optional<lemonade::Moment> m_moment;
    /// The card stays where it is for as long as this is the part of the view that is free.
    QRectF m_placedIn;
};

} // namespace gridcade::app
