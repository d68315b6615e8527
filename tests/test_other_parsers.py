"""`--parser FOLDER`, with a model that splits multi-word tokens as stanza's official ones do."""

import json
import shutil
from pathlib import Path

import torch
from stanza.models import mwt_expander, tokenizer

from conftest import cli, records, verdicts, write
from sentilog.annotate.syntax.parser import BUNDLED, Parser
from sentilog.records import Review

TEXT = "The soup wasn't good."
ENDS = "001000010000003000012"  # 1 ends a word, 2 a sentence and 3 a multi-word token
CONLLU = (
    "1-2\twasn't" + "\t_" * 8 + "\n1\twas\t_\t_\t_\t_\t0\troot\t_\t_\n2\tn't\t_\t_\t_\t_\t1\tdep\t_\t_\n\n"
)


def folder_that_splits():
    folder = Path(shutil.copytree(BUNDLED, "other"))
    write("text", "\n\n".join([TEXT] * 8))
    write("labels", "\n\n".join([ENDS] * 8))
    write("mwt.json", "[]")
    write("mwt.conllu", CONLLU)
    write("unsplit.conllu", "1\twasn't\t_\t_\t_\t_\t0\troot\t_\tMWT=Yes\n\n")
    common = "--lang en --shorthand en_ewt --device cpu --save_name compact.pt --save_dir other/en"
    with torch.random.fork_rng():
        tokenizer.main(
            f"""{common}/tokenize --use_mwt --txt_file text --label_file labels --dev_txt_file text
            --dev_label_file labels --mwt_json_file mwt.json --conll_file out --hidden_dim 16 --emb_dim 8
            --steps 100 --eval_steps 100 --lr0 0.02 --dropout 0 --unit_dropout 0 --batch_size 4""".split()
        )
        mwt_expander.main(
            f"""{common}/mwt --dict_only --train_file mwt.conllu --eval_file unsplit.conllu
            --gold_file mwt.conllu --output_file out""".split()
        )
    resources = json.loads((folder / "resources.json").read_text())
    resources["en"]["mwt"] = {"compact": {}}
    resources["en"]["packages"]["default"]["mwt"] = "compact"
    write(folder / "resources.json", json.dumps(resources))
    return folder


def test_a_multi_word_token_gives_its_words():
    folder = folder_that_splits()
    (parse,) = Parser(str(folder)).parse([Review(TEXT)])
    assert [TEXT[word.start : word.end] for word in parse.words] == ["The", "soup", "was", "n't", "good", "."]
    (record,) = records(cli("classify", write("in.txt", TEXT), "--parser", folder).stdout)
    assert verdicts(record) == {"soup": "negative"}


def test_a_folder_that_holds_no_parser_is_named():
    Path("empty").mkdir()
    assert "empty: not a parser" in cli("explain", TEXT, "--parser", "empty", status=1).stderr
