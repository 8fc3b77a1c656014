#pragma once

#include "core/life/rules/tables/rule_file.h"

#include <QStringList>

namespace gridcade::life {

using SharedRuleFile = std::shared_ptr<const RuleFile>;

/// A rule that came inside a pattern, a level or an archive.
struct CarriedRule {
    std::string text;
    /// Errors name this file, and add so many lines. It is empty for the file that is being read.
    QString file;
    qint64 linesBefore = 0;
};

/// The places in which a rule is looked for by name, in the order of the members. After them come the user's
/// rule folder, `furtherFolders`, our own rules, and last an installed Golly.
struct RuleShelf {
    std::vector<CarriedRule> carried;
    /// The pattern's own folder. It is empty for a pattern that is not a file.
    QString folder;
    QStringList furtherFolders;

    bool carries(std::string_view name) const;
    /// A missing rule is named in the error, with where to put it.
    Result<SharedRuleFile> find(std::string_view name) const;
};

/// Returns whether the word could name a .rule file, and so cannot lead out of a folder.
bool isRuleFileName(std::string_view word);
QString usersRuleFolder();
/// Lists the rules in the user's folder, in an installed Golly and among our own, without reading them.
QStringList installedRuleNames();
/// Returns the looks of the states of a rule that we run in code, such as Super.
StateLooks ownLooks(const QString& name, int states);

} // namespace gridcade::life
