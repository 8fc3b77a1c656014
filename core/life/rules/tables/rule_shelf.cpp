#include "core/life/rules/tables/rule_shelf.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/life/rules/tables/von_neumann.h"

#include <QDir>
#include <QStandardPaths>

namespace gridcade::life {
namespace {

constexpr auto ownFolder = ":/rules";

/// These rules are written in code, because no table says them briefly.
struct CodedRule {
    std::string_view name;
    std::string_view olderName;
    int states;
    SharedStateRule (*make)();
};

constexpr std::array<CodedRule, 3> codedRules{{{"JvN29", "JvN-29", 29, makeVonNeumannRule},
                                               {"Nobili32", "JvN-32", 32, makeNobiliRule},
                                               {"Hutton32", "modJvN-32", 32, makeHuttonRule}}};

std::string ownText(const QString& name)
{
    return readFile(ownFolder + ("/looks/" + name + ".rule")).value_or("").toStdString();
}

SharedRuleFile fileOf(const CodedRule& coded)
{
    auto file = std::make_shared<RuleFile>();
    file->name = toQString(coded.name);
    file->isOurs = true;
    file->behaviour = {coded.make(), coded.states, Neighbourhood::VonNeumann};
    file->looks = ownLooks("VonNeumann", coded.states);
    return file;
}

QStringList foldersOf(const RuleShelf& shelf)
{
    QStringList folders = QStringList{shelf.folder, usersRuleFolder()} + shelf.furtherFolders;
    // Our rules run as Golly's of the same names do, and this way they look the same on every machine.
    folders << ownFolder;
    folders << QDir::home().filePath(".golly/Rules");
    folders << QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "golly/Rules",
                                         QStandardPaths::LocateDirectory);
    folders.removeAll(QString());
    return folders;
}

/// Returns every text for the name, with the nearest first.
Result<std::vector<CarriedRule>> textsFor(const RuleShelf& shelf, std::string_view name)
{
    std::vector<CarriedRule> texts;
    for (const CarriedRule& rule : shelf.carried) {
        if (equalIgnoringCase(nameInRuleFile(rule.text), name))
            texts.push_back(rule);
    }
    // A rule that is carried whole must be the same on every machine.
    if (!texts.empty() && definesBehaviour(texts.front().text))
        return texts;
    for (const QString& folder : foldersOf(shelf)) {
        // The filter ignores case, as the file systems of most who write patterns do.
        const QString fileName = toQString(name) + ".rule";
        const QStringList found = QDir(folder).entryList({fileName}, QDir::Files);
        if (found.isEmpty())
            continue;
        const QString path = QDir(folder).filePath(found.contains(fileName) ? fileName : found.front());
        const auto text = readFile(path).and_then(decodeText);
        if (!text)
            return fail(text.error(), path);
        texts.push_back({*text, path});
        if (definesBehaviour(*text))
            break;
    }
    return texts;
}

Result<SharedRuleFile> readFound(const RuleShelf& shelf, std::string_view name,
                                 const std::vector<CarriedRule>& texts)
{
    const CarriedRule& definition =
        *std::ranges::find_if(texts, [](const CarriedRule& rule) { return definesBehaviour(rule.text); });
    const auto placed = [&](Error error) {
        error.line += error.line > 0 ? definition.linesBefore : 0;
        return fail(std::move(error), definition.file);
    };
    if (!equalIgnoringCase(nameInRuleFile(definition.text), name))
        return placed({Text::tr("the file must begin with @RULE %1").arg(toQString(name)), 1});

    auto file = readRuleFile(definition.text);
    if (!file)
        return placed(file.error());
    // A nearer file may only restyle the rule, and rules such as Foo-1 and Foo-2 may share Foo-shared's
    // looks. The first section of a kind counts, so the nearer looks go before the definition's own.
    std::string looks;
    for (const CarriedRule* nearer = texts.data(); nearer != &definition; ++nearer)
        looks += looksMissingFrom(looks, nearer->text);
    if (!looks.empty())
        file->text.insert(file->text.find('\n', file->text.find("@RULE")), looks + "@ABOUT");
    if (const std::size_t hyphen = name.rfind('-');
        hyphen != std::string_view::npos && !definition.file.isEmpty()) {
        const auto sharing = textsFor(shelf, std::string(name.substr(0, hyphen)) + "-shared");
        for (const CarriedRule& shared : sharing.value_or(std::vector<CarriedRule>()))
            file->text += looksMissingFrom(file->text, shared.text);
    }
    file->looks = readStateLooks(file->text, file->behaviour.states);
    file->isOurs = definition.file.startsWith(ownFolder) && looks.empty();
    return std::make_shared<const RuleFile>(std::move(*file));
}

} // namespace

bool RuleShelf::carries(std::string_view name) const
{
    return std::ranges::any_of(carried, [&](const CarriedRule& rule) {
        return equalIgnoringCase(nameInRuleFile(rule.text), name) && definesBehaviour(rule.text);
    });
}

Result<SharedRuleFile> RuleShelf::find(std::string_view name) const
{
    for (const CodedRule& coded : codedRules) {
        if (equalIgnoringCase(name, coded.name) || equalIgnoringCase(name, coded.olderName))
            return fileOf(coded);
    }
    const auto texts = textsFor(*this, name);
    if (!texts)
        return fail(texts.error());
    if (std::ranges::none_of(*texts, definesBehaviour, &CarriedRule::text))
        return fail(Text::tr("its table was not found. Put %1.rule beside the pattern, or in %2")
                        .arg(toQString(name), QDir::toNativeSeparators(usersRuleFolder())));
    return readFound(*this, name, *texts);
}

bool isRuleFileName(std::string_view word)
{
    return !word.empty() && word.front() != '.' && std::ranges::all_of(word, [](char letter) {
        return QChar::fromLatin1(letter).isLetterOrNumber() ||
               std::string_view("-_+.").find(letter) != std::string_view::npos;
    });
}

QString usersRuleFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gridcade/rules";
}

QStringList installedRuleNames()
{
    QStringList names;
    for (const CodedRule& coded : codedRules)
        names << toQString(coded.name);
    for (const QString& folder : foldersOf({})) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.rule"}, QDir::Files)) {
            if (!file.completeBaseName().endsWith("-shared"))
                names << file.completeBaseName();
        }
    }
    names.sort(Qt::CaseInsensitive);
    names.removeDuplicates();
    return names;
}

StateLooks ownLooks(const QString& name, int states)
{
    return readStateLooks(ownText(name), states);
}

} // namespace gridcade::life
