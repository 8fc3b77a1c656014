#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace gridcade::app {

/// A small line chart. Each line is named at its end, so colour is not needed to tell them apart.
class Chart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Chart)
public:
    struct Line {
        QString label;
        std::vector<double> values; ///< There must be at least two.
    };

    explicit Chart(const QString& name);

    void setLines(std::vector<Line> lines);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Line> m_lines;
};

} // namespace gridcade::app
