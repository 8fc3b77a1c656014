#pragma once

#include <QListWidget>

namespace gridcade::app {

/// A few thumbnails, of which one is chosen. It is just tall enough for them.
class InspectorChoice final : public QListWidget {
public:
    struct Option {
        QPixmap picture;
        QString name;
        /// This goes under the picture, and may be empty.
        QString caption;
    };
    static constexpr int pictureSide = 40;

    /// It calls `choose` when the user has chosen another.
    InspectorChoice(const QString& name, const std::function<void(int)>& choose);

    void setOptions(const std::vector<Option>& options);
    void setChosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    QSize m_itemSize{1, 1};
};

} // namespace gridcade::app
