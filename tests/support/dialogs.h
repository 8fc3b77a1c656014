#pragma once

#include <QDialog>
#include <functional>

namespace gridcade::test {

using Answer = std::function<void(QDialog&)>;

Answer button(const QString& name);
/// For Qt's own file dialog.
Answer fileName(const QString& path);

/// Gives each dialog that `act` opens the next answer, and returns how many opened. Any further are rejected.
int answering(const std::vector<Answer>& answers, const std::function<void()>& act);

} // namespace gridcade::test
