#pragma once

#include "app/model/workspace_ui.h"

#include <QCoreApplication>

namespace gridcade::app {

class MainWindow;

/// Puts the Workspace's questions to the user as dialogs over the window.
class WorkspaceDialogs final : public WorkspaceUi {
    Q_DECLARE_TR_FUNCTIONS(WorkspaceDialogs)
public:
    explicit WorkspaceDialogs(MainWindow& window) : m_window(window) {}

    void showNotice(const QString& message) override;
    void hideNotice() override;
    bool isAsking() const override;
    void finishInput(OpenLevel& level) override;
    bool takeBackUnfinishedMove(OpenLevel& level) override;

    UnsavedChoice askAboutUnsavedChanges(OpenLevel& level) override;
    UnsavedChoice askAboutUnkeptGame(OpenLevel& level, const Error& error) override;
    ChangedFileChoice askAboutChangedFile(const QString& path) override;
    RecoveryChoice askAboutRecovery(const std::vector<const RecoveryCopy*>& copies) override;
    bool askToEndGame() override;
    bool askToReload(OpenLevel& level) override;
    QString askForName() override;
    std::optional<std::map<QString, tiled::Kind>>
    askAboutTiles(const std::vector<tiled::UnknownTile>& unknown) override;

    QString askWhereToSaveLevel(OpenLevel& level) override;
    QString askWhereToSaveGeneration(OpenLevel& level, std::int64_t generation) override;
    QString askWhereToSaveGame(OpenLevel& level) override;

private:
    UnsavedChoice askWhetherToSave(const QString& title, const QString& question);
    QString askForLevelFile(OpenLevel& level, const QString& caption, const QString& name);
    QString titleOf(const RecoveryCopy& copy) const;

    MainWindow& m_window;
};

} // namespace gridcade::app
