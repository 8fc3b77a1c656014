#include "app/ui/canvas/captions.h"

#include "app/ui/screen_reader.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

Captions::Captions(QWidget& board)
    : m_board(board), m_toast(addLabel("toast", "toast")), m_banner(addLabel("banner", "banner")),
      m_tip(addLabel("tip", "tip")), m_frameRate(addLabel("frameRate", "toast"))
{
    m_toastTimer.setSingleShot(true);
    connect(&m_toastTimer, &QTimer::timeout, this, [this] {
        m_toast->hide();
        Q_EMIT messageAreaChanged();
    });
    m_frameRateTimer.setSingleShot(true);
    connect(&m_frameRateTimer, &QTimer::timeout, this, &Captions::reportFrameRate);
}

QLabel* Captions::addLabel(const char* name, const char* role)
{
    QLabel* label = plainLabel({}, role);
    label->setObjectName(name);
    label->setParent(&m_board);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setAlignment(Qt::AlignCenter);
    label->hide();
    return label;
}

void Captions::show(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
    place();
    announce(*label, text);
}

void Captions::say(const QString& message)
{
    show(m_toast, message);
    m_toastTimer.start(2500 + 40 * static_cast<int>(message.size()));
}

QRect Captions::messageArea() const
{
    return m_toast->isHidden() ? QRect() : m_toast->geometry();
}

void Captions::setBanner(const QString& text)
{
    if (text != m_banner->text())
        show(m_banner, text);
}

void Captions::setTip(const QString& text)
{
    if (text != m_tip->text())
        show(m_tip, text);
}

int Captions::tipHeight() const
{
    return m_tip->isHidden() ? 0 : m_board.height() - m_tip->y();
}

void Captions::showFrameRate(bool shown)
{
    if (m_frameRate->isHidden())
        m_frameRate->setText(tr("Counting frames…"));
    m_frameRate->setVisible(shown);
    place();
}

void Captions::countFrame(qint64 nanoseconds)
{
    if (m_frameRate->isHidden())
        return;
    ++m_frames;
    m_drawingTime += nanoseconds;
    if (!m_frameRateTimer.isActive())
        m_frameRateTimer.start(1000);
}

void Captions::reportFrameRate()
{
    const int frames = std::exchange(m_frames, 0);
    const double milliseconds = static_cast<double>(std::exchange(m_drawingTime, 0)) / 1e6;
    const QString text =
        frames > 1 ? tr("%1 frames a second, %2 ms each").arg(frames).arg(milliseconds / frames, 0, 'f', 1)
                   : tr("0 frames a second (still)");
    // A new text repaints the board once. Leaving the same one alone lets a still board fall asleep.
    if (text != m_frameRate->text()) {
        m_frameRate->setText(text);
        place();
    }
}

void Captions::place()
{
    constexpr int margin = 10;
    for (QLabel* label : {m_toast, m_banner, m_tip, m_frameRate}) {
        label->setWordWrap(false);
        const int labelWidth = std::min(label->sizeHint().width(), m_board.width() - 2 * margin);
        label->setWordWrap(true);
        label->resize(labelWidth + 2, label->heightForWidth(labelWidth + 2));
    }
    m_toast->move((m_board.width() - m_toast->width()) / 2, margin);
    m_banner->move((m_board.width() - m_banner->width()) / 2, (m_board.height() - m_banner->height()) / 2);
    m_tip->move((m_board.width() - m_tip->width()) / 2, m_board.height() - m_tip->height() - margin);
    m_frameRate->move(margin, m_board.height() - m_frameRate->height() - margin);
    Q_EMIT messageAreaChanged();
}

} // namespace gridcade::app
