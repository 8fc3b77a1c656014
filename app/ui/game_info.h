#pragma once

#include "app/model/game_session.h"
#include "app/ui/canvas/camera.h"

#include <QIcon>

class QPainter;

namespace gridcade::editor {
struct PanelAdditions;
}

namespace gridcade::app {

class EditorView;
class CommandRegistry;
class Screen;
struct ScreenContext;

/// A level's picture on the home screen, which can come to life.
class Preview {
public:
    Preview() = default;
    virtual ~Preview() = default;
    Q_DISABLE_COPY_MOVE(Preview)

    /// Paints what the level's card shows.
    void paint(QPainter& painter, Camera& camera)
    {
        aimAtBestPart(camera);
        paintThrough(painter, camera);
    }

    /// These two give the camera its limits and its place.
    virtual void aimAtWhole(Camera& camera) const = 0;
    virtual void aimAtBestPart(Camera& camera) const { aimAtWhole(camera); }
    virtual void paintThrough(QPainter& painter, const Camera& camera) = 0;
    /// Moves on by a thirtieth of a second.
    virtual void tick() = 0;
};

/// All that the shell knows of a game. Each game makes its own, and the program hands them to the shell.
struct GameInfo {
    GameId id;
    QString name;
    QString tagline;
    /// What a level is called: "town", as in "New town".
    QString levelWord;
    QIcon icon;
    /// The path of the shipped level that the game's card shows.
    QString showcase;
    /// The name of the game's guide in docs/guides.
    QString manualPage;
    /// The guide that tells how to edit its levels, perhaps with a heading after a #.
    QString editorPage = "editor";
    GameModel model;
    /// Takes a session that came from the model's makeSession.
    std::unique_ptr<Screen> (*makeScreen)(GameSession& session, const ScreenContext& context);
    std::unique_ptr<Preview> (*makePreview)(const Level& level);
    void (*registerCommands)(CommandRegistry& registry);
    /// Puts the player's progress in a few words.
    QString (*describeRecord)(const Record& record) = nullptr;
    /// These two may be missing. The second gets a picture's file that is dropped on the editor.
    editor::PanelAdditions (*addToEditorPanel)(EditorView& view) = nullptr;
    void (*takePicture)(EditorView& view, const QByteArray& file, const QString& name) = nullptr;
    /// A search for any of these also finds the game's levels.
    QString searchWords;
};

/// Returns what a Workspace needs of these games.
inline std::vector<GameModel> modelsOf(const std::vector<GameInfo>& games)
{
    std::vector<GameModel> models;
    std::ranges::transform(games, std::back_inserter(models), &GameInfo::model);
    return models;
}

} // namespace gridcade::app
