"""The headers that are understood, and the role that each names."""

from leaderboards.readers.results import Role
from registry.files import header_key

_NAMES = {
    Role.MODEL: "model models model_name model_id llm llms lm system backbone ai_model modell "
    "modelo modèle 模型 大模型 模型名称 模型名 系统",
    Role.METHOD: "method methods approach setting strategy prompting 方法 设置",
    Role.VERSION: "version model_version revision checkpoint snapshot variant 版本 模型版本",
    Role.SIZE: "size model_size params parameters param params_b size_b 参数 参数量 规模 模型大小",
    Role.TASK: "task tasks task_name dataset datasets benchmark benchmarks scenario subject "
    "corpus test_set eval_set 任务 数据集 评测集 场景 科目",
    Role.METRIC: "metric metrics metric_name main_metric main_metrics measure "
    "指标 评价指标 评估指标",
    Role.ITEM: "item item_id question_id qid sample_id doc_id instance_id example_id case_id 题号",
    Role.STDERR: "stderr se sem std_err std_error standard_error 标准误 标准误差",
    Role.INTERVAL: "ci 95_ci ci_95 ci95 confidence_interval half_width margin_of_error 置信区间",
    Role.LOW: "ci_low ci_lower lower_bound interval_low",
    Role.HIGH: "ci_high ci_upper upper_bound interval_high",
    Role.N: "n num samples n_samples num_samples sample_size items n_items questions correct_total "
    "样本数 样本量 题数",
    Role.OVERALL: "reported_overall",
    Role.SPLIT: "split",
    Role.SHOTS: "shots shot n_shot n_shots few_shot fewshot num_fewshot",
    Role.RELEASE: "release benchmark_version benchmark_release dataset_version 基准版本",
    Role.GRADER: "grader judge judge_model grader_model 评分模型",
    Role.DATE: "date evaluated evaluated_on evaluation_date eval_date run_date "
    "日期 评测日期 评测时间",
    Role.REPORTED: "reported_on",
    Role.BY_COMMIT: "dated_by_commit",
    Role.RUNNER: "runner",
    Role.NOTE: "public_note",  # A plain "note" may never have been meant for the public.
    Role.PARTIAL: "partial_reason",
    Role.SOURCE: "source_url",
    Role.RUN_BY: "run_by",
    Role.OVERLAP: "overlap training_overlap contamination",
    Role.HARNESS: "harness",
    Role.RANK: "rank ranking overall_rank pos position place 排名 名次",
    Role.MAKER: "maker organization organisation org institution institute affiliation developer "
    "creator company vendor 机构 发布机构 所属机构 组织 厂商 公司",
    Role.MODEL_URL: "model_url model_link url link homepage website 链接 模型链接",
    Role.RELEASED: "released release_date released_on model_release_date 发布时间 发布日期",
}
ROLE_OF = {name: role for role, names in _NAMES.items() for name in names.split()}
ROLE_OF |= {
    f"{name}_name": role
    for name, role in ROLE_OF.items()
    if role in (Role.MODEL, Role.TASK, Role.MAKER)
}
VALUE_NAMES = ("score", "scores", "value", "result", "得分", "分数", "成绩", "值")
FALLBACK_NAMES = ("name", "名称", "team", "submission")
HEADER_NAMES = [name for name, role in ROLE_OF.items() if role in (Role.MODEL, Role.TASK)]
HEADER_NAMES += VALUE_NAMES
DESCRIBES_A_SCORE = (Role.STDERR, Role.INTERVAL, Role.LOW, Role.HIGH, Role.N)
NAMING = {Role.MODEL, Role.TASK, Role.METRIC, Role.ITEM}
FIGURES = (Role.SCORE, Role.OVERALL)


def names_rows(header: str) -> bool:
    key = header_key(header)
    return ROLE_OF.get(key) in (Role.MODEL, Role.METHOD, Role.TASK) or key in FALLBACK_NAMES


def split_suffix(name: str) -> tuple[str, Role | None]:
    words = name.split("_")
    for cut in range(max(0, len(words) - 3), len(words)):
        if (role := ROLE_OF.get("_".join(words[cut:]))) in DESCRIBES_A_SCORE:
            return "_".join(words[:cut]), role
    return name, None
