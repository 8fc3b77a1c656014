#pragma once

#include "app/model/daleks/daleks_model.h"
#include "app/model/lemonade/lemonade_model.h"
#include "app/model/life/life_model.h"
#include "app/model/workspace.h"
#include "tests/support/support.h"

namespace gridcade::app {

/// A workspace whose user gives the answers that the test has set, and notes each question.
struct Desk final : WorkspaceUi {
    Desk() { workspace.setUi(*this); }

    void showNotice(const QString& message) override { notice = message; }
    void hideNotice() override { notice.clear(); }
    bool isAsking() const override { return false; }
    bool askToReload(OpenLevel&) override { return ask("reload", reloads); }
    void finishInput(OpenLevel&) override {}
    bool takeBackUnfinishedMove(OpenLevel&) override { return false; }
    UnsavedChoice askAboutUnsavedChanges(OpenLevel&) override { return ask("unsaved", unsaved); }
    UnsavedChoice askAboutUnkeptGame(OpenLevel&, const Error&) override { return ask("unkept", unsaved); }
    ChangedFileChoice askAboutChangedFile(const QString&) override { return ask("changed", changed); }
    RecoveryChoice askAboutRecovery(const std::vector<const RecoveryCopy*>&) override
    {
        return ask("recover", recovery);
    }
    bool askToEndGame() override { return ask("end", false); }
    std::optional<std::map<QString, tiled::Kind>>
    askAboutTiles(const std::vector<tiled::UnknownTile>&) override
    {
        return std::nullopt;
    }
    QString askWhereToSaveLevel(OpenLevel&) override { return ask("where", path); }
    QString askWhereToSaveGeneration(OpenLevel&, std::int64_t) override { return ask("where", path); }
    QString askWhereToSaveGame(OpenLevel&) override { return ask("where", path); }
    QString askForName() override { return ask("name", QString("Bob")); }

    template <typename Answer>
    Answer ask(const QString& question, Answer answer)
    {
        questions << question;
        return answer;
    }

    OpenLevel& level() const { return *workspace.current(); }
    LevelSaver saver() { return workspace.saverOf(level()); }

    void retitle(const QString& title) const
    {
        Level changedLevel = level().document().level();
        changedLevel.credits.title = title;
        level().document().replace(changedLevel, "Title");
    }

    Workspace workspace{{lifeModel(), daleksModel(), lemonadeModel()}};
    QString notice;
    QStringList questions;
    UnsavedChoice unsaved = UnsavedChoice::Cancel;
    ChangedFileChoice changed = ChangedFileChoice::Cancel;
    RecoveryChoice recovery = RecoveryChoice::Later;
    bool reloads = false;
    QString path;
};

} // namespace gridcade::app
