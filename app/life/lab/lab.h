#pragma once

#include "app/model/job.h"
#include "core/life/snapshot.h"

#include <QCoreApplication>
#include <QListWidget>
#include <atomic>

class QProgressBar;

// Life's side panel, and what its pages share.
namespace gridcade::app {

class LifeScreen;

struct Lab {
    Q_DECLARE_TR_FUNCTIONS(Lab)
};

QWidget* makeLab(LifeScreen& screen);
QWidget* makeRuleMenu(LifeScreen& screen);
QWidget* makeIdentifyPage(LifeScreen& screen);
QWidget* makeLibraryPage(LifeScreen& screen);
QWidget* makeSearchPage(LifeScreen& screen);

/// Makes work that watches a flag into work for a Job.
template <typename Work>
auto cancellable(Work work)
{
    return [work](const std::stop_token& stop) {
        std::atomic<bool> cancel = false;
        const std::stop_callback setFlag(stop, [&] { cancel = true; });
        return work(cancel);
    };
}

constexpr int thumbnailSide = 44;

/// Rows of a picture and two lines of text.
QListWidget* makePatternList(const QString& name);
QIcon thumbnailOf(const QWidget& list, const life::Cells& cells, const life::Rule& rule);
/// Without a maximum it only shows that work goes on.
QProgressBar* makeProgressBar(int most = 0);
/// Asks for a name and writes the file, and tells the user how that went.
void saveBytes(LifeScreen& screen, const QString& filter, const QString& suffix, const QByteArray& bytes);

} // namespace gridcade::app
