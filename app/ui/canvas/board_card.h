#pragma once

#include <QFrame>
#include <QIcon>
#include <functional>

class QPushButton;

namespace gridcade::app {

/// What a card over the board says. All of its text is plain, and any part may be left out.
struct Card {
    struct Button {
        QString text;
        /// This runs after the card has closed.
        std::function<void()> run;
    };

    QIcon picture;
    QString title;
    QString text;
    /// A smaller picture and a line in bold under the text, such as a reward.
    QIcon prizePicture;
    QString prize;
    /// Makes a widget of the caller's own, which goes above the buttons.
    std::function<QWidget*()> makeDetails;
    /// There are at most three. The first is the main one.
    std::vector<Button> buttons;
    /// A large card moves off this part of the board as far as it can, and then leaves the board undimmed.
    QRectF keepClear;
};

/// Shows one Card. Cards makes these, and places them.
class BoardCard final : public QFrame {
    Q_OBJECT
public:
    enum class Size : std::uint8_t { Toast, Large };

    BoardCard(const Card& card, Size size, QWidget& board);

    /// Returns null if the card has no buttons.
    QPushButton* mainButton() const { return m_mainButton; }
    /// Takes the card's usual width, or less on a narrow board, and the height that its text then needs.
    void fitWithin(int width);

Q_SIGNALS:
    /// The function is the chosen button's, and may be empty.
    void finished(const std::function<void()>& then);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QWidget* makeButtons(const Card& card);

    Size m_size;
    QPushButton* m_mainButton = nullptr;
};

} // namespace gridcade::app
